package pingpong.gateway.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.util.ClassUtils;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** What the Camel jars on the class path, those in lib/ too, say that they offer. None of their code is run. */
final class Installed {
    private static final String SERVICES = "META-INF/services/org/apache/camel/";
    private static final String MODEL = "META-INF/org/apache/camel/model/";
    private static final Pattern NAME = Pattern.compile("[\\w][\\w+.-]*");

    private Installed() {}

    /** @param sort component, language, dataformat or properties-function */
    static boolean has(String sort, String name) {
        return NAME.matcher(name).matches() && new ClassPathResource(SERVICES + sort + "/" + name).exists();
    }

    static String lacks(String sort, String name) {
        return "The " + sort + " '" + name + "' is not installed. Put its jars in lib/.";
    }

    static boolean hasClass(String name) {
        return ClassUtils.isPresent(name, null);
    }

    /** Whether routes may name it as a language, installed or not. */
    static boolean isLanguage(String name) {
        return NAME.matcher(name).matches() && new ClassPathResource(MODEL + "language/" + name + ".json").exists();
    }

    static List<String> components() {
        return names(SERVICES + "component/*");
    }

    static List<String> steps() {
        return names(MODEL + "*.json");
    }

    static List<String> optionsOfStep(String step) {
        List<String> options = new ArrayList<>(List.of("steps", "parameters", "simple", "constant", "header"));
        if (NAME.matcher(step).matches()) {
            json(MODEL + step + ".json")
                    .ifPresent(model -> options.addAll(model.path("properties").propertyNames()));
        }
        return options;
    }

    /** The description that Camel's build puts beside a component's class; a home-made one may have none. */
    static Optional<JsonNode> describe(String component) {
        try {
            String type = PropertiesLoaderUtils.loadProperties(
                            new ClassPathResource(SERVICES + "component/" + component))
                    .getProperty("class", "");
            return json("META-INF/" + ClassUtils.getPackageName(type).replace('.', '/') + "/" + component + ".json");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<JsonNode> json(String path) {
        Resource file = new ClassPathResource(path);
        try {
            return file.exists() ? Optional.of(Json.EXACT.readTree(file.getContentAsByteArray())) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> names(String pattern) {
        try {
            return Stream.of(new PathMatchingResourcePatternResolver().getResources("classpath*:" + pattern))
                    .map(file -> String.valueOf(file.getFilename()).replace(".json", ""))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
