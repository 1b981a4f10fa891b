package pingpong.gateway.signals.assessment;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pingpong.gateway.database.DatabaseClock;

/** Dates the conditions whose start no table records. */
final class FirstSeen {
    private final DatabaseClock clock;
    private Map<List<Object>, Instant> seen = Map.of();

    FirstSeen(DatabaseClock clock) {
        this.clock = clock;
    }

    /** Those that are not among these have ended. A start never lies ahead, even after the clock was set back. */
    synchronized List<Condition> date(List<Condition> conditions) {
        Instant now = clock.instant();
        Map<List<Object>, Instant> still = new HashMap<>();
        List<Condition> dated = new ArrayList<>();
        for (Condition condition : conditions) {
            List<Object> key = List.of(condition.name(), condition.subject());
            Instant since = requireNonNullElse(condition.since(), seen.getOrDefault(key, now));
            still.put(key, since.isAfter(now) ? now : since);
            dated.add(condition.begunAt(still.get(key)));
        }
        seen = still;
        return dated;
    }
}
