package pingpong.gateway.check;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.PropertySourcesPlaceholdersResolver;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.ResolvableType;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.util.ClassUtils;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.forward.ForwardSettings;
import pingpong.gateway.forward.SignWebhook;
import pingpong.gateway.settings.InvalidSettings;

/** Binds the gateway's records as a start would, and looks at each value on the way. */
final class SettingValues implements BindHandler {
    private final ConfigurableEnvironment environment;
    private final List<GivenSetting> given;
    private final Findings findings;
    private final List<ConfigurationPropertySource> sources = new ArrayList<>();

    /** A record stops at its first fault, so the setting to blame is left out and the record bound again. */
    private final Set<ConfigurationPropertyName> leftOut = new HashSet<>();

    SettingValues(ConfigurableEnvironment environment, List<GivenSetting> given, Findings findings) {
        this.environment = environment;
        this.given = given;
        this.findings = findings;
        // So that their absence hides no other fault of their record.
        Credentials.missing(environment)
                .forEach(name -> sources.add(new MapConfigurationPropertySource(Map.of(name, "any"))));
        ConfigurationPropertySources.get(environment).forEach(sources::add);
    }

    void check(Class<?> type, String prefix) {
        for (String problem = bind(type, prefix); problem != null; problem = bind(type, prefix)) {
            Optional<ConfigurationPropertyName> culprit = leaveOutCulprit(type, prefix, problem);
            findings.fault(placeOf(culprit.map(Object::toString).orElse(problem.split("[: ]")[0])), problem + ".");
            if (culprit.isEmpty()) {
                return;
            }
        }
    }

    /** With the shipped ones, and without the values that were found wrong. */
    CatalogSettings catalog() {
        Predicate<ConfigurationPropertyName> kept =
                name -> leftOut.stream().noneMatch(out -> out.equals(name) || out.isAncestorOf(name));
        return CatalogSettings.of(
                sources.stream()
                        .map(all -> leftOut.isEmpty() ? all : all.filter(kept))
                        .toList(),
                environment);
    }

    /** The one setting of the record without which the problem is another, or none. */
    private Optional<ConfigurationPropertyName> leaveOutCulprit(Class<?> type, String prefix, String problem) {
        for (RecordComponent part : type.getRecordComponents()) {
            ConfigurationPropertyName name =
                    ConfigurationPropertyName.of(prefix + "." + StringHelper.camelCaseToDash(part.getName()));
            if (part.getType() != Map.class && !Credentials.NAMES.contains(name.toString()) && leftOut.add(name)) {
                if (!problem.equals(bind(type, prefix))) {
                    return Optional.of(name);
                }
                leftOut.remove(name);
            }
        }
        return Optional.empty();
    }

    /** @return the record's own complaint, if any */
    private @Nullable String bind(Class<?> type, String prefix) {
        try {
            if (new Binder(sources, new PropertySourcesPlaceholdersResolver(environment))
                            .bindOrCreate(prefix, Bindable.of(type), this)
                    instanceof ForwardSettings forward) {
                new SignWebhook(forward.forwardSecret(), "GATEWAY_FORWARD_SECRET", Clock.systemUTC());
            }
            return null;
        } catch (BindException | InvalidSettings e) {
            return String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
        }
    }

    @Override
    public <T> @Nullable Bindable<T> onStart(ConfigurationPropertyName name, Bindable<T> target, BindContext context) {
        return leftOut.contains(name) ? null : target;
    }

    @Override
    public @Nullable Object onFailure(
            ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception failure)
            throws Exception {
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof InvalidSettings) {
            throw failure;
        }
        findings.fault(placeOf(name), name + " takes " + expected(target.getType()) + ".");
        leftOut.add(name);
        return null;
    }

    @Override
    public Object onSuccess(ConfigurationPropertyName name, Bindable<?> target, BindContext context, Object value) {
        ConfigurationProperty written = context.getConfigurationProperty();
        DoubtfulValues doubtful = new DoubtfulValues(findings);
        if (value instanceof Duration && written != null && target.getAnnotation(DurationUnit.class) == null) {
            String text = environment.resolvePlaceholders(written.getValue().toString());
            doubtful.checkUnit(placeOf(name), name.toString(), text);
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> doubtful.checkText(placeOf(name), name.toString(), item.toString(), true));
        } else if (value instanceof String text && !name.isNumericIndex(name.getNumberOfElements() - 1)) {
            doubtful.checkText(placeOf(name), name.toString(), text, false);
        }
        return value;
    }

    private Place placeOf(Object name) {
        return GivenSetting.placeOf(name.toString(), given);
    }

    private static String expected(ResolvableType target) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(target.toClass());
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                    .collect(joining(", ", "one of ", ""));
        }
        return switch (type.getSimpleName()) {
            case "List", "Set" -> "a list, each item " + expected(target.getGeneric(0));
            case "Duration" -> "a time such as 500ms, 30s, 10m, 1h or 7d";
            case "DataSize" -> "a size such as 64KB or 1MB";
            case "Boolean" -> "true or false";
            case "Integer", "Long" -> "a whole number";
            case "Double" -> "a number";
            case "URI" -> "an address";
            case "String" -> "text";
            default -> "settings below it, not a value";
        };
    }
}
