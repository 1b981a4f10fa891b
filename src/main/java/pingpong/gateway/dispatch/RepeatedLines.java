package pingpong.gateway.dispatch;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;

/** Lets only the first lines of one sort through in each minute, and says how many it left out. */
final class RepeatedLines {
    static final int MOST_A_MINUTE = 100;

    private final Logger log;
    private final Clock clock;
    private final Map<String, Minute> minutes = new HashMap<>();

    private record Minute(Instant start, long lines) {}

    RepeatedLines(Logger log, Clock clock) {
        this.log = log;
        this.clock = clock;
    }

    synchronized boolean allows(String sort) {
        Instant start = clock.instant().truncatedTo(ChronoUnit.MINUTES);
        Minute before = minutes.getOrDefault(sort, new Minute(start, 0));
        boolean same = before.start.equals(start);
        if (!same && before.lines > MOST_A_MINUTE) {
            log.warn(
                    "{}: {} more lines were left out in the minute from {}",
                    sort,
                    before.lines - MOST_A_MINUTE,
                    before.start);
        }
        long lines = same ? before.lines + 1 : 1;
        minutes.put(sort, new Minute(start, lines));
        if (lines == MOST_A_MINUTE + 1) {
            log.warn("{}: further lines are left out for the rest of this minute. The console has them all", sort);
        }
        return lines <= MOST_A_MINUTE;
    }
}
