package pingpong.gateway.handler;

import pingpong.gateway.database.OldRows;

/** What retention removes of deliveries. */
public final class OldDeliveries {
    /**
     * While its message is kept, a backfill would take a missing delivery for one never made. While an earlier result's
     * message is kept, a replay of that one must be able to see that it would be out of order.
     */
    public static final OldRows FINISHED = OldRows.byId("delivery", "created_at", """
            removed AS (
                DELETE FROM gateway.delivery WHERE id = ANY (ARRAY(
                    SELECT id FROM old
                    WHERE state IN ('DELIVERED', 'DISMISSED') AND finished_at < :before
                      AND NOT EXISTS (SELECT FROM gateway.result WHERE order_id = old.order_id
                                      AND sequence <= old.sequence AND message IS NOT NULL OFFSET 0)))
                RETURNING id, order_id),
            attempts AS (DELETE FROM gateway.failed_attempt WHERE delivery_id = ANY (ARRAY(SELECT id FROM removed))),
            endings AS (
                DELETE FROM gateway.past_delivery
                WHERE order_id = ANY (ARRAY(SELECT order_id FROM removed)) AND delivery_id IN (SELECT id FROM removed))
            """);

    private OldDeliveries() {}
}
