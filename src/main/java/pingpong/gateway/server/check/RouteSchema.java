package pingpong.gateway.server.check;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.core.io.ClassPathResource;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/**
 * Finds the keys that Camel's YAML schema does not allow where they stand, and says where they belong.
 *
 * @param homes for each key, the last entry so far that could hold it
 */
record RouteSchema(JsonNode schema, Map<String, YamlEntry> homes, Findings findings) {
    static void reportUnknownKeys(YamlEntry item, Findings findings) throws IOException {
        JsonNode schema = Json.EXACT.readTree(new ClassPathResource("schema/camelYamlDsl.json").getInputStream());
        RouteSchema check = new RouteSchema(schema, new HashMap<>(), findings);
        check.walk(item, check.keysOf(schema));
    }

    private void walk(YamlEntry parent, Map<String, JsonNode> allowed) {
        for (String key : parent.key().isEmpty() || !parent.written().isEmpty() ? Set.<String>of() : allowed.keySet()) {
            if (parent.is("steps", "when") || parent.child(key).isEmpty()) {
                homes.put(key, parent);
            }
        }
        for (YamlEntry entry : parent.children()) {
            JsonNode own = allowed.get(entry.name());
            if (own != null) {
                walk(entry, keysOf(own));
            } else if (!allowed.isEmpty() && !entry.key().isEmpty()) {
                findings.fault(entry.place(), explain(entry, parent.key(), allowed.keySet()));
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

    private String explain(YamlEntry entry, String parent, Set<String> allowed) {
        YamlEntry home = homes.get(entry.name());
        if (home != null && home.place().line() < entry.place().line()) {
            String problem = "'%s' is indented wrongly. It belongs under '%s' of line %s.";
            return problem.formatted(entry.key(), home.key(), home.place().line());
        }
        String inRoute = parent.equals("steps") ? "Camel has no step '" : "'" + parent + "' has no option '";
        String problem = parent.isEmpty() ? "Camel has no element '" : inRoute;
        return problem + entry.key() + "'." + Spelling.didYouMean(entry.key(), allowed);
    }
}
