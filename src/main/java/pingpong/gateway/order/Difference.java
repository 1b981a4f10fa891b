package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Allowance;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.HiddenValues;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** A field on which two accounts of an order disagree. A null value is a missing one. */
public record Difference(
        String field, @Nullable String expected, @Nullable String received) {

    /** Compares the kind's fields wherever both sides carry them. */
    public static List<Difference> between(Kind kind, Map<String, String> expected, Map<String, String> received) {
        return where(
                kind, expected, received, (name, one) -> !agree(kind, name, one, requireNonNull(received.get(name))));
    }

    /** The same against a registration, which a field's tolerance and fees relax. */
    public static List<Difference> fromRegistered(
            Kind kind, Map<String, String> registered, Map<String, String> received) {
        return where(kind, registered, received, (name, one) -> !isAsRegistered(kind, name, one, received));
    }

    /** @param differs is given a field's name and its expected value */
    private static List<Difference> where(
            Kind kind,
            Map<String, String> expected,
            Map<String, String> received,
            BiPredicate<String, String> differs) {
        List<Difference> differences = new ArrayList<>();
        kind.settings().fields().keySet().forEach(name -> {
            String one = expected.get(name);
            String other = received.get(name);
            if (one != null && other != null && differs.test(name, one)) {
                differences.add(new Difference(name, one, other));
            }
        });
        return differences;
    }

    /** @param received all the values, since fees count too. It has this field */
    public static boolean isAsRegistered(Kind kind, String name, String registered, Map<String, String> received) {
        return Allowance.of(kind, name)
                .map(allowance -> allowance.accepts(registered, received))
                .orElseGet(() -> agree(kind, name, registered, requireNonNull(received.get(name))));
    }

    /** A value that was erased, or could not be read, agrees with nothing. */
    public static boolean agree(Kind kind, String name, String one, String other) {
        Field field = kind.settings().fields().get(name);
        return !HiddenValues.isHidden(one)
                && (field == null
                        ? one.equals(other)
                        : field.agree(one, other) || (one.equalsIgnoreCase(other) && kind.isCurrency(name)));
    }

    public static Message describe(List<Difference> differences) {
        return Message.list(differences.stream().map(Difference::message).toList());
    }

    @Override
    public String toString() {
        return message().toString();
    }

    private Message message() {
        if (expected == null) {
            return received == null
                    ? OrderMessages.DIFFERENCE_WITHOUT_VALUES.with(field)
                    : OrderMessages.DIFFERENCE_NOT_EXPECTED.with(field, Text.line(received, 100));
        }
        return received == null
                ? OrderMessages.DIFFERENCE_NOT_RECEIVED.with(field, Text.line(expected, 100))
                : OrderMessages.DIFFERENCE.with(field, Text.line(expected, 100), Text.line(received, 100));
    }
}
