package pingpong.gateway.handler.internal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/**
 * Removes the failed attempts of deliveries that were finished before the retention time, a small batch at a time. The
 * delivery itself stays, with its state, its number of attempts and its last error: it is the only record that a handler
 * got a result.
 */
public final class PurgeFailedAttempts {
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(100);
    private static final Duration BETWEEN_WALKS = Duration.ofMinutes(10);

    /** Ids rise with time, so the primary key serves. */
    private static final String PURGE = """
            WITH old AS (
                SELECT * FROM (SELECT id, delivery_id, failed_at FROM gateway.failed_attempt
                               WHERE id > :after ORDER BY id LIMIT 500) batch
                WHERE failed_at < :before),
            removed AS (
                DELETE FROM gateway.failed_attempt WHERE id = ANY (ARRAY(
                    SELECT old.id FROM old, LATERAL (SELECT * FROM gateway.delivery WHERE id = old.delivery_id OFFSET 0) d
                    WHERE d.state IN ('DELIVERED', 'DISMISSED') AND d.finished_at < :before)))
            SELECT coalesce(max(id), 0) FROM old
            """;

    private final JdbcClient sql;
    private final Duration retention;
    private final Clock clock;
    private Instant nextWalk = Instant.MIN;
    private long after;

    public PurgeFailedAttempts(JdbcClient sql, Duration retention, Clock clock) {
        this.sql = sql;
        this.retention = retention;
        this.clock = clock;
    }

    /** Returns how long to rest. */
    public Duration step() {
        Instant now = clock.instant();
        if (now.isBefore(nextWalk)) {
            return Duration.ofSeconds(1);
        }
        after = sql.sql(PURGE)
                .param("after", after)
                .param("before", Sql.time(now.minus(retention)))
                .query(Long.class)
                .single();
        if (after == 0) {
            nextWalk = now.plus(BETWEEN_WALKS);
        }
        return BETWEEN_BATCHES;
    }
}
