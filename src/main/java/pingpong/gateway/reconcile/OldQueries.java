package pingpong.gateway.reconcile;

import pingpong.gateway.database.OldRows;

/** What retention removes of the log of queries. An order that is still being asked about keeps its log. */
public final class OldQueries {
    public static final OldRows FINISHED = OldRows.byId("query", "first_at", """
            removed AS (
                DELETE FROM gateway.query WHERE id = ANY (ARRAY(
                    SELECT id FROM old WHERE last_at < :before
                    AND (SELECT next_query_at IS NULL AND overdue_at IS NULL FROM gateway.orders WHERE id = old.order_id))))
            """);

    private OldQueries() {}
}
