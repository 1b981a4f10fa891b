package pingpong.gateway.handler;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.PropertySourcesPlaceholdersResolver;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.InvalidSettings;

/** Lays an endpoint's options over the settings, so that both are written and checked alike. */
final class HandlerOptions {
    private static final List<String> NAMES = Stream.of(HandlerSettings.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();

    private HandlerOptions() {}

    static HandlerSettings over(Environment environment, Map<String, Object> options) {
        MapConfigurationPropertySource own = new MapConfigurationPropertySource();
        options.forEach((name, value) -> {
            InvalidSettings.require(
                    NAMES.contains(StringHelper.dashToCamelCase(name)),
                    "A handler has no option '" + name + "'. It has " + String.join(", ", NAMES));
            InvalidSettings.require(
                    !name.matches("(?i)deadline|.*delay|give-?up-?after")
                            || !String.valueOf(value).matches("\\+?0*[1-9]\\d*"),
                    "%s has no unit, so it would be %s milliseconds. Write %2$ss, %2$sm, %2$sh or %2$sd"
                            .formatted(name, value));
            own.put("gateway.handlers." + name, value);
        });
        List<ConfigurationPropertySource> sources = new ArrayList<>(List.of(own));
        ConfigurationPropertySources.get(environment).forEach(sources::add);
        try {
            return new Binder(sources, new PropertySourcesPlaceholdersResolver(environment))
                    .bindOrCreate("gateway.handlers", HandlerSettings.class);
        } catch (BindException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            throw cause instanceof InvalidSettings invalid
                    ? invalid
                    : new InvalidSettings("A handler's " + e.getName() + " is wrong: " + cause.getMessage());
        }
    }
}
