package pingpong.gateway.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** A catalogue entry to start from for an unknown event type. It holds the names that arrived, and no values. */
public final class Suggestion {
    private static final int MOST_FIELDS = 40;
    private static final List<String> ORDER_NO_GUESSES =
            List.of("partner_order_id", "partner_.*_id", ".*order_(id|no)", "(?!client_id).*_id", "client_id");

    private Suggestion() {}

    public static String yaml(String eventType, JsonNode msg) {
        Map<String, JsonNode> values = new LinkedHashMap<>();
        collect("", msg, values);
        String orderNo = guess(values, ORDER_NO_GUESSES).orElse("WHERE_THE_ORDER_NUMBER_IS");
        String status = guess(values, List.of(".*_status", "status", ".*state")).orElse("WHERE_THE_STATUS_IS");
        StringBuilder yaml = new StringBuilder("""
                gateway:
                  kinds:
                    %s:
                      event-types: [%s]
                      order-no: %s # check this
                      status: %s # check this
                      interim: [PROCESSING] # list the statuses from PingPong's documentation
                      results: [SUCCESS, FAILED]
                      unregistered: hold # or deliver, if you do not register these orders
                      fields: # keep the facts that must not differ
                """.formatted(name(eventType), quoted(eventType), orderNo, status));
        values.forEach((path, value) -> {
            if (!path.equals(orderNo) && !path.equals(status)) {
                boolean decimal = value.isFloatingPointNumber() || path.endsWith("amount");
                yaml.append("        %s: {path: %s, type: %s}\n"
                        .formatted(path.replace('.', '_'), path, decimal ? "decimal" : "text"));
            }
        });
        return yaml.toString();
    }

    /** Only plain names are taken, so that nothing that arrived can add to the YAML or be read as a placeholder. */
    private static void collect(String prefix, JsonNode object, Map<String, JsonNode> values) {
        object.forEachEntry((name, value) -> {
            if (name.matches("[A-Za-z][\\w-]{0,60}") && values.size() < MOST_FIELDS) {
                if (value.isObject()) {
                    collect(prefix + name + ".", value, values);
                } else if (!value.isArray()) {
                    values.put(prefix + name, value);
                }
            }
        });
    }

    private static Optional<String> guess(Map<String, JsonNode> values, List<String> patterns) {
        // A name at the top level is a better guess than any below it.
        return Stream.of(false, true)
                .flatMap(nested -> patterns.stream()
                        .flatMap(pattern -> values.keySet().stream()
                                .filter(path -> path.contains(".") == nested && path.matches(pattern))))
                .findFirst();
    }

    private static String name(String eventType) {
        String name = eventType
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^open-|-result$|^-|-$", "");
        return name.isEmpty() ? "new-kind" : name;
    }

    private static String quoted(String eventType) {
        return Json.write(eventType.replace("${", "\\${"));
    }
}
