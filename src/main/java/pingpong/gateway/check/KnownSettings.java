package pingpong.gateway.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.core.ResolvableType;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.ClassUtils;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** The settings that exist, by the metadata in the jars and by the gateway's records. */
final class KnownSettings {
    /** In a name, where the user chooses the key. */
    static final String ANY = "*";

    private static final String OUR_CODE = "pingpong.gateway.";

    private final List<String> metadata = new ArrayList<>();
    private final Map<Class<?>, String> records = new LinkedHashMap<>();
    private final Map<String, Class<?>> ours = new TreeMap<>();
    private @Nullable Map<String, String> others;

    KnownSettings() throws IOException {
        for (Resource file : new PathMatchingResourcePatternResolver()
                .getResources("classpath*:META-INF/spring-configuration-metadata.json")) {
            metadata.add(file.getContentAsString(UTF_8));
        }
        for (JsonNode about : parse(text -> text.contains("\"gateway.") || text.contains("\"pingpong."))) {
            about.path("groups").forEach(group -> addRecord(group.path("type").asString("")));
            // A jar in lib/ may add settings below our prefixes.
            for (JsonNode setting : about.path("properties")) {
                String name = setting.path("name").asString("");
                if (GivenSetting.isOurs(name)
                        && !setting.path("sourceType").asString("").startsWith(OUR_CODE)) {
                    ours.put(name, Object.class);
                }
            }
        }
    }

    /** The gateway's records of settings, with their prefixes. */
    Map<Class<?>, String> records() {
        return records;
    }

    /** The gateway's names, with the type of the value or of its items. Below an Object, any name goes. */
    Map<String, Class<?>> ours() {
        return ours;
    }

    /** The names of Spring, Camel and the rest, with their types. They are many, so they are read only if needed. */
    Map<String, String> others() {
        if (others == null) {
            Map<String, String> all = new HashMap<>();
            for (JsonNode about : parse(text -> true)) {
                about.path("properties")
                        .forEach(setting -> all.put(
                                setting.path("name").asString(""),
                                setting.path("type").asString("")));
            }
            others = all;
        }
        return others;
    }

    private List<JsonNode> parse(Predicate<String> wanted) {
        return metadata.stream().filter(wanted).map(Json.EXACT::readTree).toList();
    }

    private void addRecord(String className) {
        if (className.startsWith(OUR_CODE)) {
            Class<?> type = ClassUtils.resolveClassName(className, null);
            ConfigurationProperties settings = type.getAnnotation(ConfigurationProperties.class);
            if (settings != null) {
                records.put(type, settings.value());
                add(settings.value(), ResolvableType.forClass(type));
            }
        }
    }

    private void add(String name, ResolvableType type) {
        Class<?> raw = type.toClass();
        if (raw.isRecord()) {
            for (RecordComponent part : raw.getRecordComponents()) {
                add(
                        name + "." + StringHelper.camelCaseToDash(part.getName()),
                        ResolvableType.forType(part.getGenericType()));
            }
        } else if (Map.class.isAssignableFrom(raw)) {
            add(name + "." + ANY, type.getGeneric(1));
        } else if (Collection.class.isAssignableFrom(raw)) {
            add(name, type.getGeneric(0));
        } else {
            ours.put(name, raw);
        }
    }
}
