package pingpong.gateway.check;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.PropertySourcesPlaceholdersResolver;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.ResolvableType;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.util.ClassUtils;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Contradiction;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.forward.ForwardSettings;
import pingpong.gateway.forward.SignWebhook;
import pingpong.gateway.settings.InvalidSettings;

/**
 * Binds the gateway's records as a start would. A record stops at its first fault, so the setting to blame is left out
 * and the record bound again.
 */
final class SettingValues {
    private final ConfigurableEnvironment environment;
    private final KnownSettings known;
    private final List<GivenSetting> given;
    private final Findings findings;
    private final Set<ConfigurationPropertyName> leftOut = new HashSet<>();

    SettingValues(
            ConfigurableEnvironment environment, KnownSettings known, List<GivenSetting> given, Findings findings) {
        this.environment = environment;
        this.known = known;
        this.given = given;
        this.findings = findings;
    }

    void check() {
        known.records().forEach(this::check);
    }

    private void check(Class<?> type, String prefix) {
        for (RuntimeException failure = bind(type, prefix, leftOut);
                failure != null;
                failure = bind(type, prefix, leftOut)) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
            if (!(cause instanceof InvalidSettings) && failure instanceof BindException unreadable) {
                ConfigurationPropertyName name = unreadable.getName();
                findings.fault(
                        GivenSetting.placeOf(name.toString(), given), name + " takes " + expected(unreadable) + ".");
                if (!leftOut.add(name)) {
                    return;
                }
            } else {
                String message = String.valueOf(cause.getMessage());
                Optional<ConfigurationPropertyName> culprit = culprit(type, prefix, message);
                String name = culprit.map(Object::toString).orElse(message.split("[: ]")[0]);
                findings.fault(GivenSetting.placeOf(name, given), message + ".");
                if (culprit.isEmpty() || !leftOut.add(culprit.get())) {
                    return;
                }
            }
        }
    }

    /** The one setting of the record without which the message is another, or none. */
    private Optional<ConfigurationPropertyName> culprit(Class<?> type, String prefix, String message) {
        return Stream.of(type.getRecordComponents())
                .filter(part -> part.getType() != Map.class)
                .map(part -> ConfigurationPropertyName.of(prefix + "." + StringHelper.camelCaseToDash(part.getName())))
                .filter(name -> {
                    Set<ConfigurationPropertyName> without = new HashSet<>(leftOut);
                    without.add(name);
                    RuntimeException other = bind(type, prefix, without);
                    return other == null
                            || !message.equals(NestedExceptionUtils.getMostSpecificCause(other)
                                    .getMessage());
                })
                .findFirst();
    }

    private @Nullable RuntimeException bind(Class<?> type, String prefix, Set<ConfigurationPropertyName> without) {
        List<ConfigurationPropertySource> sources =
                new ArrayList<>(List.of(new MapConfigurationPropertySource(Credentials.STAND_INS)));
        for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
            sources.add(
                    without.isEmpty()
                            ? source
                            : source.filter(name ->
                                    without.stream().noneMatch(out -> out.equals(name) || out.isAncestorOf(name))));
        }
        try {
            if (type == CatalogSettings.class) {
                checkKinds(CatalogSettings.of(sources, environment));
            } else if (new Binder(sources, new PropertySourcesPlaceholdersResolver(environment))
                            .bindOrCreate(prefix, type)
                    instanceof ForwardSettings forward) {
                new SignWebhook(forward.forwardSecret(), "GATEWAY_FORWARD_SECRET", Clock.systemUTC());
            }
            return null;
        } catch (BindException | InvalidSettings e) {
            return e;
        }
    }

    private void checkKinds(CatalogSettings catalog) {
        // The user's kinds last: of two that claim one event type, the later is blamed.
        List<Kind> kinds = Catalog.kindsOf(catalog).stream()
                .sorted(Comparator.comparing(kind -> isGiven("gateway.kinds." + kind.name() + ".event-types")))
                .toList();
        for (Contradiction contradiction : Contradiction.in(kinds)) {
            findings.fault(GivenSetting.placeOf(contradiction.setting(), given), contradiction + ".");
        }
    }

    private boolean isGiven(String name) {
        return given.stream().anyMatch(setting -> setting.plain().startsWith(Spelling.plain(name)));
    }

    /** Never the value, which may be a secret in the wrong place. */
    private static String expected(BindException failure) {
        ResolvableType target = failure.getTarget().getType();
        boolean many = Collection.class.isAssignableFrom(target.toClass());
        return (many ? "a list, each item " : "") + expected((many ? target.getGeneric(0) : target).toClass());
    }

    static String expected(Class<?> type) {
        Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                    .collect(joining(", ", "one of ", ""));
        }
        return switch (boxed.getSimpleName()) {
            case "Duration" -> "a time such as 500ms, 30s, 10m, 1h or 7d";
            case "Boolean" -> "true or false";
            case "Integer", "Long" -> "a whole number";
            case "Double" -> "a number";
            case "URI" -> "an address";
            case "String" -> "text";
            default -> "settings below it, not a value";
        };
    }
}
