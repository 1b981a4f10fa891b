package pingpong.gateway.order;

import pingpong.gateway.database.OldRows;

/** What retention removes of look-ups: those that no node has tried for so long, and that no notification waits for. */
public final class OldLookups {
    public static final OldRows FORGOTTEN = new OldRows("""
            WITH old AS (SELECT order_id FROM gateway.lookup WHERE order_id > :after ORDER BY order_id LIMIT 500),
            removed AS (
                DELETE FROM gateway.lookup l WHERE order_id = ANY (ARRAY(SELECT order_id FROM old)) AND due_at < :before
                AND NOT EXISTS (SELECT FROM gateway.notification WHERE order_id = l.order_id AND outcome || '' IN ('HELD', 'PENDING') OFFSET 0))
            SELECT coalesce(max(order_id), 0) FROM old
            """);

    private OldLookups() {}
}
