package pingpong.gateway.order;

import static pingpong.gateway.order.OrderSql.AWAITED;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;

/** Gives orders that wait for a result a coming query or an overdue mark, and takes a mark off when it has passed. */
public final class WaitingOrders {
    private static final int BATCH = 1000;
    private static final int RECHECKS_AT_ONCE = 20_000;

    /** In small batches that wait for no lock, so that judging is never held up or deadlocked. */
    private static final String CHANGE = """
            UPDATE gateway.orders SET %s
            WHERE id = ANY(ARRAY(SELECT id FROM gateway.orders o WHERE %s LIMIT :batch FOR NO KEY UPDATE SKIP LOCKED))
            """;

    private static final String MARK = "overdue_at = gateway.now()";
    private static final String SCHEDULE = "next_query_at = gateway.now(), recheck = false";

    /** An old order that has only just been registered gets an hour for its first query, if any node will make one. */
    private static final String AWAITED_TOO_LONG = AWAITED + """
             AND placed_at <= gateway.now() - make_interval(secs => :overdueAfter) AND overdue_at IS NULL
             AND (queries > 0 OR kind <> ALL(:kinds) OR registered_at <= gateway.now() - interval '1 hour')
            """;

    private static final String UNCONFIRMED_TOO_LONG = """
            id IN (SELECT order_id FROM gateway.notification WHERE %s
                   AND received_at <= gateway.now() - make_interval(secs => :overdueAfter))
            AND overdue_at IS NULL
            """;

    /** It was cancelled, or given a later time, or its push was dismissed. */
    private static final String MARK_HAS_PASSED = """
            overdue_at IS NOT NULL AND NOT (%s AND placed_at <= overdue_at - make_interval(secs => :overdueAfter))
            AND NOT EXISTS (SELECT FROM gateway.notification WHERE order_id = o.id AND %s)
            """;

    private static final String AWAITED_WITHOUT_QUERY = AWAITED + """
             AND placed_at <= gateway.now() - make_interval(secs => :firstAfter) AND next_query_at IS NULL AND kind = ANY(:kinds)
             AND (overdue_at IS NULL OR queries = 0)
            """;

    /** Also one whose prompt a registration has replaced by the first query of the usual schedule. */
    private static final String UNCONFIRMED_WITHOUT_QUERY = """
            id IN (SELECT order_id FROM gateway.notification WHERE %s)
            AND kind = ANY(:kinds) AND coalesce(query_lease <= gateway.now(), true)
            AND ((next_query_at IS NULL OR recheck) AND overdue_at IS NULL
                 OR queries = 0 AND coalesce(next_query_at > gateway.now(), true))
            """;

    private static final String WITHOUT_RECHECK = """
            FROM (SELECT order_id, max(created_at) AS settled_at, bool_and(source = 'IMPORT') AS imported
                  FROM gateway.result
                  WHERE created_at > gateway.now() - make_interval(secs => :longest) AND status <> ALL (:reversals)
                  GROUP BY order_id) settled
            JOIN gateway.orders o ON o.id = order_id
            WHERE kind = :kind AND next_query_at IS NULL AND (client_id IS NOT NULL OR NOT imported)
            """;

    private static final String SCHEDULE_RECHECKS = """
            UPDATE gateway.orders o SET recheck = true, next_query_at = due.at
            FROM (SELECT o.id, (SELECT min(settled_at + make_interval(secs => after)) FROM unnest(:after) AS after
                                WHERE settled_at + make_interval(secs => after) > gateway.now()) AS at
                  %s LIMIT :batch FOR NO KEY UPDATE OF o SKIP LOCKED) due
            WHERE o.id = due.id
            """.formatted(WITHOUT_RECHECK);

    private final JdbcClient sql;
    private final String unconfirmed;

    /** {@code unconfirmed} is the condition on gateway.notification for a push that waits for PingPong's answer. */
    public WaitingOrders(Database database, String unconfirmed) {
        this.sql = database.reports().sql();
        this.unconfirmed = unconfirmed;
    }

    /** Returns how many it marked. {@code queriedKinds} are those that any node queries. */
    public int markOverdue(Duration overdueAfter, Collection<String> queriedKinds) {
        Map<String, Object> values = Map.of(
                "kinds",
                Sql.column("text", queriedKinds, kind -> kind),
                "overdueAfter",
                overdueAfter.toMillis() / 1000.0);
        return change(MARK, AWAITED_TOO_LONG, values)
                + change(MARK, UNCONFIRMED_TOO_LONG.formatted(unconfirmed), values);
    }

    public void clearPassedMarks(Duration overdueAfter) {
        change(
                "overdue_at = NULL",
                MARK_HAS_PASSED.formatted(AWAITED, unconfirmed),
                Map.of("overdueAfter", overdueAfter.toMillis() / 1000.0));
    }

    /** For orders that were registered while their kind was inactive or had no query. */
    public void scheduleForgotten(Duration firstAfter, Collection<String> kinds) {
        Map<String, Object> values =
                Map.of("kinds", Sql.column("text", kinds, kind -> kind), "firstAfter", firstAfter.toMillis() / 1000.0);
        change(SCHEDULE, AWAITED_WITHOUT_QUERY, values);
        change(SCHEDULE, UNCONFIRMED_WITHOUT_QUERY.formatted(unconfirmed), values);
    }

    /**
     * For orders that were settled before their kind had recheck-after. It reads all the results that are young enough.
     * Returns false if it had to pass over an order that was locked.
     */
    public boolean scheduleRechecks(Kind kind) {
        List<Long> after =
                kind.settings().recheckAfter().stream().map(Duration::toSeconds).toList();
        if (after.isEmpty()) {
            return true;
        }
        Map<String, Object> values = Map.of(
                "kind", kind.name(),
                "after", Sql.column("bigint", after, seconds -> seconds),
                "longest", Collections.max(after),
                "reversals", Sql.column("text", kind.reversalStatuses(), status -> status),
                "batch", RECHECKS_AT_ONCE);
        int changed;
        do {
            changed = sql.sql(SCHEDULE_RECHECKS).params(values).update();
        } while (changed == RECHECKS_AT_ONCE);
        return sql.sql("SELECT NOT EXISTS (SELECT " + WITHOUT_RECHECK + ")")
                .params(values)
                .query(Boolean.class)
                .single();
    }

    private int change(String columns, String condition, Map<String, Object> values) {
        int total = 0;
        int changed;
        do {
            changed = sql.sql(CHANGE.formatted(columns, condition))
                    .params(values)
                    .param("batch", BATCH)
                    .update();
            total += changed;
        } while (changed == BATCH);
        return total;
    }
}
