package pingpong.gateway.reconcile;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/** The route's steps that leave no waiting order without either a coming query or a mark for a person. */
public final class Sweep {
    private static final Logger log = LoggerFactory.getLogger(Sweep.class);
    private static final int BATCH = 1000;

    /** In small batches that wait for no lock, so that judging is never held up or deadlocked. */
    private static final String CHANGE = """
            UPDATE gateway.orders SET %s
            WHERE id = ANY(ARRAY(SELECT id FROM gateway.orders o WHERE %s LIMIT :batch FOR NO KEY UPDATE SKIP LOCKED))
            """;

    private static final String AWAITED = "expected IS NOT NULL AND results = 0";

    private static final String UNCONFIRMED = """
            id IN (SELECT order_id FROM gateway.notification
                   WHERE outcome = 'HELD' AND reason = 'UNCONFIRMED' AND received_at <= %s)
            """;

    /** An old order that has only just been registered gets an hour for its first query. */
    private static final String MARK_AWAITED = CHANGE.formatted("overdue_at = :now", AWAITED + """
             AND placed_at <= :deadline AND overdue_at IS NULL
             AND (queries > 0 OR kind <> ALL(:kinds) OR registered_at <= :anHourAgo)
            """);

    private static final String MARK_UNCONFIRMED =
            CHANGE.formatted("overdue_at = :now", UNCONFIRMED.formatted(":deadline") + " AND overdue_at IS NULL");

    /** It was cancelled, or given a later time, or its push was dismissed. */
    private static final String UNMARK = CHANGE.formatted("overdue_at = NULL", """
            overdue_at IS NOT NULL AND NOT (%s AND placed_at <= overdue_at - make_interval(secs => :overdueAfter))
            AND NOT EXISTS (SELECT FROM gateway.notification
                            WHERE order_id = o.id AND outcome = 'HELD' AND reason = 'UNCONFIRMED')
            """.formatted(AWAITED));

    private static final String SCHEDULE_AWAITED = CHANGE.formatted("next_query_at = :now", AWAITED + """
             AND placed_at <= :firstDue AND next_query_at IS NULL AND kind = ANY(:kinds)
             AND (overdue_at IS NULL OR queries = 0)
            """);

    /** Also one whose prompt a registration has replaced by the first query of the usual schedule. */
    private static final String SCHEDULE_UNCONFIRMED =
            CHANGE.formatted("next_query_at = :now", UNCONFIRMED.formatted(":now") + """
                     AND kind = ANY(:kinds) AND coalesce(query_lease <= clock_timestamp(), true)
                     AND (next_query_at IS NULL AND overdue_at IS NULL OR queries = 0 AND coalesce(next_query_at > :now, true))
                    """);

    /** No answer will come to end a fault of a kind that is no longer queried. */
    private static final String FORGET_SETUP_FAULT = """
            UPDATE gateway.polling SET setup_fault = NULL, setup_fault_at = NULL, setup_fault_kind = NULL
            WHERE setup_fault IS NOT NULL AND (cardinality(:kinds) = 0 OR setup_fault_kind <> ALL(:kinds))
            """;

    private final Pool pool;
    private final List<String> kinds;
    private final Schedule schedule;
    private final Clock clock;

    Sweep(Pool pool, List<String> kinds, Schedule schedule, Clock clock) {
        this.pool = pool;
        this.kinds = kinds;
        this.schedule = schedule;
        this.clock = clock;
    }

    public long intervalMillis() {
        return schedule.settings().sweepInterval().toMillis();
    }

    public void markOverdue() {
        int marked = run(MARK_AWAITED) + run(MARK_UNCONFIRMED);
        if (marked > 0) {
            log.warn("Orders newly overdue, for a person to look at: {}", marked);
        }
    }

    public void clearWhatHasPassed() {
        run(UNMARK);
        run(FORGET_SETUP_FAULT);
    }

    /** For orders that were registered while their kind was inactive or had no query. */
    public void scheduleForgotten() {
        if (!kinds.isEmpty()) {
            run(SCHEDULE_AWAITED);
            run(SCHEDULE_UNCONFIRMED);
        }
    }

    private int run(String statement) {
        Instant now = clock.instant();
        Duration overdueAfter = schedule.settings().overdueAfter();
        int total = 0;
        int changed;
        do {
            changed = pool.sql()
                    .sql(statement)
                    .param("batch", BATCH)
                    .param("kinds", Sql.column("text", kinds, kind -> kind))
                    .param("now", Sql.time(now))
                    .param("anHourAgo", Sql.time(now.minus(Duration.ofHours(1))))
                    .param("firstDue", Sql.time(now.minus(schedule.firstAfter())))
                    .param("deadline", Sql.time(now.minus(overdueAfter)))
                    .param("overdueAfter", overdueAfter.toMillis() / 1000.0)
                    .update();
            total += changed;
        } while (changed == BATCH);
        return total;
    }
}
