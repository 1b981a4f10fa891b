package pingpong.gateway.server.check;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.ClassUtils;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** The settings that exist: those in Boot's metadata in the jars, and those that the binder asks for below our maps. */
final class KnownSettings {
    /** The gateway's own records of settings, with their prefixes. */
    final Map<Class<?>, String> records = new LinkedHashMap<>();

    /** The gateway's settings that take a value. */
    final Set<String> ours = new TreeSet<>();

    /** Each name and each of its beginnings, with its spelling. */
    final Map<ConfigurationPropertyName, String> levels = new HashMap<>();

    private final Set<ConfigurationPropertyName> maps = new HashSet<>();

    KnownSettings() throws IOException {
        String files = "classpath*:META-INF/spring-configuration-metadata.json";
        for (Resource file : new PathMatchingResourcePatternResolver().getResources(files)) {
            JsonNode metadata = Json.EXACT.readTree(file.getContentAsByteArray());
            for (JsonNode setting : metadata.path("properties")) {
                String type = setting.path("type").asString("");
                add(parse(setting.path("name").asString("")), type);
            }
            for (JsonNode group : metadata.path("groups")) {
                String type = group.path("type").asString("");
                String prefix = group.path("name").asString("");
                if (type.matches("pingpong\\.gateway\\.[^$]*")) {
                    records.put(ClassUtils.resolveClassName(type, null), prefix);
                }
            }
        }
    }

    /** Up to its first list index. */
    static ConfigurationPropertyName parse(String name) {
        return ConfigurationPropertyName.adapt(name.replaceFirst("(?s)\\[\\d+].*", ""), '.');
    }

    void add(ConfigurationPropertyName name, String type) {
        String spelling = "";
        for (int i = 0; i < name.getNumberOfElements() && !name.isNumericIndex(i); i++) {
            spelling += (i == 0 ? "" : ".") + name.getElement(i, ConfigurationPropertyName.Form.ORIGINAL);
            levels.putIfAbsent(name.chop(i + 1), spelling);
        }
        if (type.matches("java.util.(\\w*Map|Properties).*")) {
            maps.add(name);
        } else if (GivenSetting.isOurs(spelling) && !type.matches("pingpong.*Settings")) {
            ours.add(spelling);
        }
    }

    /** The shortest beginning of the name that does not exist. It is empty if the name exists. */
    ConfigurationPropertyName firstUnknown(ConfigurationPropertyName name) {
        for (int size = 1; size <= name.getNumberOfElements(); size++) {
            if (!levels.containsKey(name.chop(size))) {
                return name.chop(maps.contains(name.chop(size - 1)) ? 0 : size);
            }
        }
        return ConfigurationPropertyName.EMPTY;
    }
}
