package pingpong.gateway.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Sha256;
import tools.jackson.databind.JsonNode;

/**
 * A short digest of each value in a push's msg, by its path. It shows where two pushes differ after their payloads have
 * gone, and under paths to ignore that were set later.
 */
public record MessageDigests(Map<String, String> byPath) {
    public static final MessageDigests NONE = new MessageDigests(Map.of());

    /** The values beyond this number share one digest, under {@link #THE_REST}. */
    private static final int MOST_PATHS = 200;

    private static final String THE_REST = "…";
    private static final int LONGEST_PATH = 200;
    private static final int DIGITS = 12;

    /** Too few to find a value by trying. */
    private static final int DIGITS_ONCE_ERASED = 2;

    public static MessageDigests of(JsonNode msg, Kind kind) {
        Map<String, String> byPath = new LinkedHashMap<>();
        StringBuilder rest = new StringBuilder();
        visit("", msg, kind, (path, value) -> {
            if (byPath.size() < MOST_PATHS) {
                byPath.put(path, Sha256.hex(byPath.getOrDefault(path, "") + value, DIGITS));
            } else {
                rest.append(path.hashCode()).append(' ').append(value).append('\n');
            }
        });
        if (!rest.isEmpty()) {
            byPath.put(THE_REST, Sha256.hex(rest.toString(), DIGITS));
        }
        return new MessageDigests(byPath);
    }

    public static MessageDigests parse(@Nullable String json) {
        return json == null ? NONE : new MessageDigests(Json.strings(json));
    }

    public @Nullable String json() {
        return isKnown() ? Json.write(byPath) : null;
    }

    public boolean isKnown() {
        return !byPath.isEmpty();
    }

    public MessageDigests erased() {
        Map<String, String> cut = new LinkedHashMap<>(byPath);
        cut.replaceAll((path, digest) -> digest.substring(0, DIGITS_ONCE_ERASED));
        return new MessageDigests(cut);
    }

    public List<String> pathsThatDiffer(MessageDigests other, Kind kind) {
        return Stream.concat(byPath.keySet().stream(), other.byPath.keySet().stream())
                .distinct()
                .filter(path -> !isIgnored(path, kind) && !agree(byPath.get(path), other.byPath.get(path)))
                .toList();
    }

    private static boolean agree(@Nullable String one, @Nullable String other) {
        return one != null && other != null && (one.startsWith(other) || other.startsWith(one));
    }

    private static boolean isIgnored(String path, Kind kind) {
        return kind.settings().ignore().stream().anyMatch(ignored -> (path + ".").startsWith(ignored + "."));
    }

    private static void visit(String path, JsonNode node, Kind kind, BiConsumer<String, String> value) {
        if (isIgnored(path, kind)) {
            return;
        }
        if (node.isEmpty()) {
            value.accept(
                    path,
                    node.isNumber() ? node.decimalValue().stripTrailingZeros().toString() : node.toString());
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                visit(below(path, String.valueOf(i)), node.get(i), kind, value);
            }
        } else {
            new TreeSet<>(node.propertyNames()).forEach(name -> visit(below(path, name), node.get(name), kind, value));
        }
    }

    private static String below(String path, String name) {
        String whole = path.isEmpty() ? name : path + "." + name;
        return whole.length() > LONGEST_PATH ? whole.substring(0, LONGEST_PATH) : whole;
    }
}
