package pingpong.gateway.console.api;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.problem.text.WrittenTime;

/** The bounds of a period, as a call gives them. */
final class Times {
    private Times() {}

    static @Nullable Instant parse(String name, @Nullable String text) {
        return parse(name, text, null);
    }

    /** A date begins at midnight in the zone, or else in UTC. A time needs its offset, or the zone. */
    static @Nullable Instant parse(String name, @Nullable String text, @Nullable ZoneId zone) {
        if (text == null) {
            return null;
        }
        // In an address, the plus of an offset arrives as a space.
        return WrittenTime.parse(text.replaceFirst("(:\\d\\d(?:\\.\\d*)?) (?=\\d)", "$1+")
                        .replaceFirst("^[+-]", ""))
                .flatMap(time ->
                        time.in(zone == null && time.precision() == WrittenTime.Precision.DAY ? ZoneOffset.UTC : zone))
                .orElseThrow(() -> Problem.malformed(ConsoleMessages.INVALID_TIME.with(name, Text.line(text, 60))));
    }

    static void requireInOrder(@Nullable Instant from, @Nullable Instant to) {
        if (from != null && to != null && !from.isBefore(to)) {
            throw Problem.malformed(ConsoleMessages.PERIOD_BACKWARDS.with());
        }
    }

    static @Nullable ZoneId zone(@Nullable String name) {
        try {
            // In an address, the plus of an offset arrives as a space.
            return name == null ? null : ZoneId.of(name.replace(' ', '+').replaceFirst("^(?=\\d)", "+"));
        } catch (DateTimeException e) {
            throw Problem.malformed(ConsoleMessages.INVALID_ZONE.with());
        }
    }
}
