package pingpong.gateway.dispatch;

import pingpong.gateway.database.OldRows;

/** What retention removes of notifications, once their payloads have gone. */
public final class OldNotifications {
    /**
     * One that an operator released or dismissed stays with the audit trail, and one with values may be in dispute. One
     * that repeats an imported result tells a withdrawal what it cannot recover.
     */
    public static final OldRows FINISHED = OldRows.byId("notification", "received_at", """
            removed AS (
                DELETE FROM gateway.notification WHERE id = ANY (ARRAY(
                    SELECT id FROM old
                    WHERE outcome IN ('ROUTED', 'DUPLICATE', 'STALE', 'INTERIM') AND releases IS NULL AND fields IS NULL
                      AND NOT EXISTS (SELECT FROM gateway.payload WHERE id = old.id OFFSET 0)
                      AND NOT EXISTS (SELECT FROM gateway.result WHERE order_id = old.order_id AND source = 'IMPORT'
                                      AND old.outcome IN ('DUPLICATE', 'STALE') OFFSET 0))))
            """);

    private OldNotifications() {}
}
