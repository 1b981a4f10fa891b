package pingpong.gateway.dispatch.engine;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Lets only the first lines of one sort through in each minute, and says how many it left out. */
final class RepeatedLines {
    static final int MOST_A_MINUTE = 100;

    private final Logger log;
    private final MonotonicClock clock;
    private final Map<String, Minute> minutes = new HashMap<>();

    private record Minute(Instant start, long lines) {}

    RepeatedLines(Logger log, MonotonicClock clock) {
        this.log = log;
        this.clock = clock;
    }

    synchronized boolean allows(String sort) {
        Instant now = clock.instant();
        Minute before = minutes.getOrDefault(sort, new Minute(now, 0));
        boolean same = now.isBefore(before.start.plusSeconds(60));
        if (!same && before.lines > MOST_A_MINUTE) {
            log.warn("{}: {} more lines were left out", sort, before.lines - MOST_A_MINUTE);
        }
        long lines = same ? before.lines + 1 : 1;
        minutes.put(sort, new Minute(same ? before.start : now, lines));
        if (lines == MOST_A_MINUTE + 1) {
            log.warn("{}: further lines are left out for the rest of this minute. The console has them all", sort);
        }
        return lines <= MOST_A_MINUTE;
    }
}
