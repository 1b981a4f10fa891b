package pingpong.gateway.books;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * Removes the findings of comparisons that are erased or past the retention time, a batch at a time. The counts stay.
 * A comparison is marked first, so that what is left of it is never shown as if it were whole.
 */
public final class PurgeFindings {
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(100);
    private static final Duration BETWEEN_WALKS = Duration.ofMinutes(10);
    private static final int BATCH = 5000;
    private static final String MARK =
            "UPDATE gateway.statement SET purged_at = gateway.now() WHERE purged_at IS NULL AND ";
    private static final String DELETE = """
            DELETE FROM gateway.finding WHERE statement_id = :id
            AND place < (SELECT min(place) + %d FROM gateway.finding WHERE statement_id = :id)
            """.formatted(BATCH);
    private static final String EMPTIED = """
            UPDATE gateway.statement SET emptied = NOT EXISTS (SELECT FROM gateway.finding WHERE statement_id = :id)
            WHERE id = :id RETURNING emptied
            """;

    private final Pool pool;
    private final AuditTrail audit;
    private final MonotonicClock clock;
    private Instant nextWalk = Instant.MIN;

    PurgeFindings(Database database, AuditTrail audit, MonotonicClock clock) {
        this.pool = database.work();
        this.audit = audit;
        this.clock = clock;
    }

    /** When it returns, the findings are gone. */
    public void erase(long id, Attribution by) {
        pool.transact(() -> {
            if (pool.sql().sql(MARK + "id = ?").param(id).update() > 0) {
                audit.record(by, "erase", BooksMessages.SUBJECT_FINDINGS.with(id), null);
            }
        });
        boolean emptied = false;
        while (!emptied) {
            emptied = removeBatch(id);
        }
    }

    /**
     * For one worker. It also finishes an erasure that was interrupted.
     *
     * @param retention null to keep findings until they are erased
     * @return how long to rest
     */
    public Duration step(@Nullable Duration retention) {
        Instant now = clock.instant();
        if (now.isBefore(nextWalk)) {
            return Duration.ofSeconds(1);
        }
        if (retention != null) {
            pool.sql()
                    .sql(MARK + "NOT emptied AND created_at < ?")
                    .param(Sql.time(Sql.now(pool.sql()).minus(retention)))
                    .update();
        }
        pool.sql()
                .sql("SELECT id FROM gateway.statement WHERE NOT emptied AND purged_at IS NOT NULL LIMIT 1")
                .query(Long.class)
                .optional()
                .ifPresentOrElse(this::removeBatch, () -> nextWalk = now.plus(BETWEEN_WALKS));
        return BETWEEN_BATCHES;
    }

    /** Returns whether none is left. */
    private boolean removeBatch(long id) {
        pool.sql().sql(DELETE).param("id", id).update();
        return pool.sql()
                .sql(EMPTIED)
                .param("id", id)
                .query(Boolean.class)
                .optional()
                .orElse(true);
    }
}
