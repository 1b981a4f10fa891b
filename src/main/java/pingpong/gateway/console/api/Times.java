package pingpong.gateway.console.api;

import java.time.Instant;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;
import pingpong.gateway.text.internal.WrittenTime;

/** The bounds of a period, as a call gives them. */
final class Times {
    private Times() {}

    /** A time with its offset, or a date, which begins at midnight UTC. */
    static @Nullable Instant parse(String name, @Nullable String text) {
        if (text == null) {
            return null;
        }
        // In an address, the plus of an offset arrives as a space.
        return WrittenTime.parse(text.replaceFirst("(:\\d\\d(?:\\.\\d*)?) (?=\\d)", "$1+")
                        .replaceFirst("^[+-]", ""))
                .flatMap(time -> time.in(time.precision() == WrittenTime.Precision.DAY ? ZoneOffset.UTC : null))
                .orElseThrow(() ->
                        Problem.malformed(name + " must be a date such as 2026-01-16, or a time with its offset such as"
                                + " 2026-01-16T10:00:00+08:00, not '" + Text.line(text, 60) + "'"));
    }

    static void requireInOrder(@Nullable Instant from, @Nullable Instant to) {
        if (from != null && to != null && !from.isBefore(to)) {
            throw Problem.malformed("to must be later than from; the period ends just before to");
        }
    }
}
