package pingpong.gateway.order;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;
import tools.jackson.databind.JsonNode;

/** The team's own references in a registration, from the object "references" or from members such as references.shop. */
final class WrittenReferences {
    private static final int MOST = 20;
    private static final int LONGEST_NAME = 60;

    private final Map<String, String> values = new TreeMap<>();
    private boolean given;

    /** False if the member is something else. */
    boolean take(String member, JsonNode node) throws Unreadable {
        if (member.equals(ReferenceName.MEMBER) && (node.isObject() || node.isNull())) {
            given |= node.isObject();
            for (Map.Entry<String, JsonNode> one : node.properties()) {
                add(WrittenValue.trimmed(one.getKey()), one.getValue());
            }
            return true;
        }
        String name = ReferenceName.in(member);
        if (name != null) {
            add(name, node);
        }
        return name != null;
    }

    /** Null if none was given, so that a row with empty cells removes nothing. An empty object removes them all. */
    @Nullable
    Map<String, String> orNull() {
        return given ? values : null;
    }

    private void add(String name, JsonNode node) throws Unreadable {
        String shown = "The reference '" + Text.line(name, LONGEST_NAME) + "'";
        if (!Values.isKey(name) || name.length() > LONGEST_NAME) {
            throw Problem.invalid(
                    shown + " needs a name of 1 to " + LONGEST_NAME + " characters, and no control characters");
        }
        String value = WrittenValue.trimmed(requireNonNullElse(Values.text(node, shown), ""));
        if (value.isEmpty()) {
            return;
        }
        if (!Values.isKey(value)) {
            throw Problem.invalid(
                    shown + " may have at most " + Values.LONGEST_KEY + " characters, and no control characters");
        }
        String other = values.put(name, WrittenValue.text(shown, value));
        if (other != null && !other.equals(value)) {
            throw Problem.invalid(shown + " is given twice, with different values");
        }
        if (values.size() > MOST) {
            throw Problem.invalid("An order may have at most " + MOST + " references");
        }
        given = true;
    }
}
