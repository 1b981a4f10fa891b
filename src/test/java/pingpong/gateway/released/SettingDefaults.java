package pingpong.gateway.released;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Parameter;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.ResolvableType;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.io.ClassPathResource;

/** One line for each setting, default and choice of value, and for each entry of the shipped catalogue. */
final class SettingDefaults {
    private SettingDefaults() {}

    static Stream<String> lines() {
        Stream<String> declared = PublicClasses.ALL.stream()
                .filter(type -> type.isAnnotationPresent(ConfigurationProperties.class))
                .flatMap(type ->
                        of(type.getAnnotation(ConfigurationProperties.class).value(), ResolvableType.forClass(type)));
        Stream<String> ofTheJar = shipped("standalone.yaml")
                .filter(line -> line.matches("(gateway\\.|server\\.port|management\\.(server|endpoints)\\.).*"));
        return Stream.of(declared, ofTheJar, shipped("catalog.yaml")).flatMap(lines -> lines);
    }

    private static Stream<String> of(String name, ResolvableType type) {
        Class<?> raw = type.toClass();
        if (raw.isRecord()) {
            return Stream.of(raw.getDeclaredConstructors())
                    .filter(constructor -> constructor.getParameterCount() == raw.getRecordComponents().length)
                    .flatMap(constructor -> Stream.of(constructor.getParameters()))
                    .flatMap(part -> of(name + "." + StringHelper.camelCaseToDash(part.getName()), part));
        }
        if (Map.class.isAssignableFrom(raw)) {
            return of(name + ".*", type.getGeneric(1));
        }
        if (Collection.class.isAssignableFrom(raw)) {
            return of(name + "[]", type.getGeneric(0));
        }
        return raw.isEnum()
                ? Stream.of(raw.getEnumConstants()).map(value -> name + " may be " + value)
                : Stream.of(name + ": " + raw.getSimpleName());
    }

    private static Stream<String> of(String name, Parameter part) {
        return Stream.concat(
                of(name, ResolvableType.forType(part.getParameterizedType())),
                Stream.ofNullable(part.getAnnotation(DefaultValue.class))
                        .map(given -> String.join(",", given.value()))
                        .filter(value -> !value.isEmpty())
                        .map(value -> name + " is by default " + value));
    }

    private static Stream<String> shipped(String file) {
        try {
            var settings = (EnumerablePropertySource<?>) new YamlPropertySourceLoader()
                    .load(file, new ClassPathResource("pingpong/gateway/" + file))
                    .get(0);
            return Stream.of(settings.getPropertyNames())
                    .map(name -> name.replaceAll("\\[\\d+]", "[]") + " is shipped as " + settings.getProperty(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
