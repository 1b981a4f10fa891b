package pingpong.gateway.catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The names that some messages of one event type have, and which of them look like the order number and the status. */
public final class MessageShape {
    private static final int MOST_PATHS = 200;
    private static final int MOST_STATUSES = 20;
    private static final List<String> ORDER_NO_GUESSES =
            List.of("partner_order_id", "partner_.*_id", ".*order_(id|no)", "(?!client_id).*_id", "id", "client_id");
    private static final Pattern ID_LIKE =
            Pattern.compile("(?i:(.*[._-])?(id|no|num|number|sn))|.*[a-z](Id|ID|No|Num|Number|Sn)");
    private static final Pattern STATUS_LIKE =
            Pattern.compile("(?i).*(status|state|result|outcome)([_-]?code)?|(.*\\.)?(code|(is[_-]?)?success)");
    private static final Pattern AMOUNT_LIKE = Pattern.compile("(?i).*(amount|amt|fee|price|total|sum|balance|money)");

    private final List<JsonNode> messages;
    private final Map<String, List<JsonNode>> values = new LinkedHashMap<>();

    /** Resends count once. */
    public MessageShape(List<JsonNode> messages) {
        this.messages =
                messages.stream().filter(msg -> !msg.isEmpty()).distinct().toList();
        this.messages.forEach(msg -> collect("", msg));
    }

    /** What looks like this message's order number. It is a guess, good enough to search by. */
    public static @Nullable String likelyOrderNo(JsonNode msg) {
        MessageShape shape = new MessageShape(List.of(msg));
        // A name at the top level is a better guess than any below it.
        return Stream.of(false, true)
                .flatMap(nested -> ORDER_NO_GUESSES.stream()
                        .flatMap(pattern -> shape.paths().stream()
                                .filter(path -> path.contains(".") == nested && path.matches(pattern))))
                .findFirst()
                .flatMap(path -> shape.keysAt(path).stream().findFirst())
                .orElse(null);
    }

    /** How many different messages there are. */
    int size() {
        return messages.size();
    }

    Set<String> paths() {
        return values.keySet();
    }

    List<String> idPaths() {
        return paths().stream().filter(ID_LIKE.asMatchPredicate()).toList();
    }

    List<String> statusPaths() {
        return paths().stream().filter(STATUS_LIKE.asMatchPredicate()).toList();
    }

    /** Whether each message has a value there, and only those with different statuses share one. */
    boolean tellsApart(String path) {
        List<String> key =
                Stream.concat(Stream.of(path), statusPaths().stream()).toList();
        long different = messages.stream()
                .map(msg -> key.stream().map(part -> Values.at(msg, part)).toList())
                .distinct()
                .count();
        return different == size() && values.getOrDefault(path, List.of()).size() == size();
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

    boolean isAmount(String path) {
        return AMOUNT_LIKE.matcher(path).matches() && hasOnlyNumbers(path);
    }

    boolean isDecimal(String path) {
        return isAmount(path)
                || (values.getOrDefault(path, List.of()).stream().anyMatch(JsonNode::isFloatingPointNumber)
                        && hasOnlyNumbers(path));
    }

    private boolean hasOnlyNumbers(String path) {
        return values.getOrDefault(path, List.of()).stream()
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
}
