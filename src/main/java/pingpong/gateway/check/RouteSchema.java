package pingpong.gateway.check;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.camel.util.StringHelper;
import org.springframework.core.io.ClassPathResource;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** Finds the keys that Camel's YAML schema does not allow where they stand, and says where they belong. */
final class RouteSchema {
    private final JsonNode schema;

    RouteSchema() throws IOException {
        schema = Json.EXACT.readTree(new ClassPathResource("schema/camelYamlDsl.json").getContentAsByteArray());
    }

    /** @return whether it found any */
    boolean reportUnknownKeys(List<YamlEntry> tops, Findings findings) {
        Map<YamlEntry, Set<String>> allowedBelow = new LinkedHashMap<>();
        Map<YamlEntry, Set<String>> unknown = new LinkedHashMap<>();
        walk(tops, keysOf(schema), allowedBelow, unknown);
        unknown.forEach((entry, allowed) -> findings.fault(entry.place(), explain(entry, allowed, allowedBelow)));
        return !unknown.isEmpty();
    }

    private void walk(
            List<YamlEntry> entries,
            Map<String, JsonNode> allowed,
            Map<YamlEntry, Set<String>> allowedBelow,
            Map<YamlEntry, Set<String>> unknown) {
        for (YamlEntry entry : entries) {
            JsonNode own = allowed.get(StringHelper.dashToCamelCase(entry.key()));
            if (own != null) {
                Map<String, JsonNode> below = keysOf(own);
                allowedBelow.put(entry, below.keySet());
                walk(entry.children(), below, allowedBelow, unknown);
            } else if (!allowed.isEmpty() && !entry.key().isEmpty()) {
                unknown.put(entry, allowed.keySet());
            }
        }
    }

    /** Of all the alternatives together. There are none where the keys are the user's own. */
    private Map<String, JsonNode> keysOf(JsonNode part) {
        JsonNode node =
                part.has("$ref") ? schema.at(part.path("$ref").asString().substring(1)) : part;
        Map<String, JsonNode> keys = new HashMap<>();
        node.path("properties").forEachEntry(keys::put);
        node.optional("items").ifPresent(items -> keys.putAll(keysOf(items)));
        node.path("anyOf").forEach(alternative -> keys.putAll(keysOf(alternative)));
        node.path("oneOf").forEach(alternative -> keys.putAll(keysOf(alternative)));
        return keys;
    }

    private static String explain(YamlEntry entry, Set<String> allowed, Map<YamlEntry, Set<String>> allowedBelow) {
        String key = entry.key();
        YamlEntry parent = entry.parent();
        String problem = parent == null || parent.is("steps")
                ? "Camel has no " + (parent == null ? "element '" : "step '") + key + "'."
                : "'" + parent.key() + "' has no option '" + key + "'.";
        return allowedBelow.keySet().stream()
                .filter(home -> home.place().line() < entry.place().line()
                        && allowedBelow.getOrDefault(home, Set.of()).contains(key))
                .filter(home -> home.text().orElse("").isEmpty())
                .filter(home -> home.is("steps", "when") || home.child(key).isEmpty())
                .reduce((earlier, later) -> later)
                .map(home -> "'%s' is indented wrongly. It belongs under '%s' of line %s."
                        .formatted(key, home.key(), home.place().line()))
                .orElse(problem + Spelling.didYouMean(key, allowed));
    }
}
