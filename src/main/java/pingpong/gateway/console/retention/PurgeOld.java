package pingpong.gateway.console.retention;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Walks the payloads from the oldest, a small batch at a time, until it reaches those within the retention time. */
final class PurgeOld {
    private static final Logger log = LoggerFactory.getLogger(PurgeOld.class);
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(100);
    private static final Duration BETWEEN_WALKS = Duration.ofMinutes(10);

    private final Pool pool;
    private final Purge purge;
    private final Duration retention;
    private final MonotonicClock clock;
    private Instant nextWalk = Instant.MIN;
    private long after;
    private long purged;

    PurgeOld(Pool pool, Purge purge, Duration retention, MonotonicClock clock) {
        this.pool = pool;
        this.purge = purge;
        this.retention = retention;
        this.clock = clock;
    }

    Duration step() {
        Instant now = clock.instant();
        if (now.isBefore(nextWalk)) {
            return Duration.ofSeconds(1);
        }
        Instant before = Sql.now(pool.sql()).minus(retention);
        List<Long> old = purge.payloads().receivedBefore(before, after);
        if (!old.isEmpty()) {
            purged += pool.inTransaction(() -> purge.ifFinished(old));
            after = old.get(old.size() - 1);
            return BETWEEN_BATCHES;
        }
        if (purged > 0) {
            log.info("Purged {} payloads received before {}", purged, before);
        }
        after = 0;
        purged = 0;
        nextWalk = now.plus(BETWEEN_WALKS);
        return Duration.ZERO;
    }
}
