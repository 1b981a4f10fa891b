package pingpong.gateway.order;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.internal.HiddenValues;
import pingpong.gateway.text.Text;

/** A field on which two accounts of an order disagree. A null value is a missing one. */
public record Difference(
        String field, @Nullable String expected, @Nullable String received) {

    /** Compares the kind's fields wherever both sides carry them. */
    public static List<Difference> between(Kind kind, Map<String, String> expected, Map<String, String> received) {
        List<Difference> differences = new ArrayList<>();
        kind.settings().fields().keySet().forEach(name -> {
            String one = expected.get(name);
            String other = received.get(name);
            if (one != null && other != null && !agree(kind, name, one, other)) {
                differences.add(new Difference(name, one, other));
            }
        });
        return differences;
    }

    /** A value that was erased, or could not be read, agrees with nothing. */
    public static boolean agree(Kind kind, String name, String one, String other) {
        Field field = kind.settings().fields().get(name);
        return !HiddenValues.isHidden(one)
                && (field == null
                        ? one.equals(other)
                        : field.agree(one, other) || (one.equalsIgnoreCase(other) && kind.isCurrency(name)));
    }

    public static String describe(List<Difference> differences) {
        return differences.stream().map(Difference::toString).collect(joining("; "));
    }

    @Override
    public String toString() {
        return field + ": expected " + (expected == null ? "a value" : Text.line(expected, 100)) + ", received "
                + (received == null ? "none" : Text.line(received, 100));
    }
}
