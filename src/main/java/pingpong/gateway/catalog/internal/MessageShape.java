package pingpong.gateway.catalog.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Values;
import tools.jackson.databind.JsonNode;

/** The names that some messages of one event type have, and which of them look like the order number and the status. */
public final class MessageShape {
    private static final int MOST_PATHS = 40;
    private static final int MOST_STATUSES = 20;
    private static final List<String> ORDER_NO_GUESSES =
            List.of("partner_order_id", "partner_.*_id", ".*order_(id|no)", "(?!client_id).*_id", "id", "client_id");
    private static final List<String> STATUS_GUESSES = List.of(".*_status", "status", ".*state", ".*result");

    private final Map<String, List<JsonNode>> values = new LinkedHashMap<>();

    public MessageShape(List<JsonNode> messages) {
        messages.forEach(msg -> collect("", msg));
    }

    /** What looks like this message's order number. */
    public static @Nullable String likelyOrderNo(JsonNode msg) {
        MessageShape shape = new MessageShape(List.of(msg));
        return shape.orderNoPath()
                .flatMap(path -> shape.keysAt(path).stream().findFirst())
                .orElse(null);
    }

    Set<String> paths() {
        return values.keySet();
    }

    Optional<String> orderNoPath() {
        return guess(ORDER_NO_GUESSES);
    }

    Optional<String> statusPath() {
        return guess(STATUS_GUESSES);
    }

    /** The distinct values that could be order numbers. */
    List<String> keysAt(String path) {
        return values.getOrDefault(path, List.of()).stream()
                .map(JsonNode::asString)
                .filter(Values::isKey)
                .distinct()
                .toList();
    }

    /** Only plain words, as for names. */
    List<String> statusesAt(String path) {
        return keysAt(path).stream()
                .filter(status -> status.matches("[\\p{L}\\p{N}_ -]{1,40}"))
                .sorted()
                .limit(MOST_STATUSES)
                .toList();
    }

    boolean isDecimal(String path) {
        List<JsonNode> seen = values.getOrDefault(path, List.of());
        return (path.endsWith("amount") || seen.stream().anyMatch(JsonNode::isFloatingPointNumber))
                && seen.stream()
                        .allMatch(value -> value.asString().isEmpty() || Values.decimal(value.asString()) != null);
    }

    /** Only plain names are taken, so that nothing that arrived can add to the YAML or be read as a placeholder. */
    private void collect(String prefix, JsonNode object) {
        object.forEachEntry((name, value) -> {
            String path = prefix + name;
            if (!name.matches("[A-Za-z][\\w-]{0,60}") || value.isArray() || value.isNull()) {
                return;
            }
            if (value.isObject()) {
                collect(path + ".", value);
            } else if (values.size() < MOST_PATHS || values.containsKey(path)) {
                values.computeIfAbsent(path, unused -> new ArrayList<>()).add(value);
            }
        });
    }

    private Optional<String> guess(List<String> patterns) {
        // A name at the top level is a better guess than any below it.
        return Stream.of(false, true)
                .flatMap(nested -> patterns.stream()
                        .flatMap(pattern -> values.keySet().stream()
                                .filter(path -> path.contains(".") == nested && path.matches(pattern))))
                .findFirst();
    }
}
