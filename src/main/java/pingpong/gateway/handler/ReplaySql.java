package pingpong.gateway.handler;

import static pingpong.gateway.handler.DeliverySql.everDelivered;
import static pingpong.gateway.handler.DeliverySql.inFlight;
import static pingpong.gateway.handler.DeliverySql.newerAtHandler;

/**
 * The statements that replay a choice of deliveries.
 *
 * @param choice a condition on a delivery, with {@code %1$s} for its alias
 */
record ReplaySql(String choice) {
    /**
     * FROM and WHERE for the newer results that a replay of {@code d} would follow. One that is sent again after it is
     * harmless, unless {@code d} is new to the handler: a handler that skips the ids it has seen would end with {@code d}.
     */
    String newerResults() {
        return newerAtHandler("d", "d.handler")
                + """
                AND NOT (%s AND NOT %s AND (newer.state = 'PENDING' OR %s AND EXISTS (
                    SELECT FROM gateway.result
                    WHERE order_id = newer.order_id AND sequence = newer.sequence AND message IS NOT NULL)))
                """.formatted(everDelivered("d"), inFlight("newer"), choice.formatted("newer"));
    }

    /** The chosen deliveries that can be replayed, each with {@code follows_newer}. */
    String candidates() {
        return """
                SELECT d.id, d.id::text AS key, d.order_id, d.state, d.finished_at, d.attempts, d.replay_count,
                       EXISTS (SELECT %s) AS follows_newer
                FROM gateway.delivery d
                JOIN gateway.result r ON r.order_id = d.order_id AND r.sequence = d.sequence AND r.message IS NOT NULL
                WHERE %s AND %s
                """.formatted(newerResults(), DeliveryState.PENDING.allowedInSql(), choice.formatted("d"));
    }

    /**
     * It is one statement, so that each order's results are again in sequence. It shares the results' locks, which
     * retention takes before it purges one. An attempt in progress keeps its lease, so that none runs beside it.
     */
    String replay() {
        return """
                WITH candidate AS (%s ORDER BY d.id FOR UPDATE OF d FOR SHARE OF r),
                taken AS (SELECT * FROM candidate WHERE %s),
                kept AS (%s FROM taken),
                replayed AS (
                    UPDATE gateway.delivery d
                    SET state = 'PENDING', queued_at = gateway.now(), due_at = gateway.now(), attempts = 0, waited_ms = 0,
                        finished_at = NULL, replay_count = d.replay_count + 1, replay_asked = true,
                        out_of_order = taken.follows_newer
                    FROM taken WHERE d.id = taken.id)
                %s
                """.formatted(candidates(), Queued.IS_TAKEN, DeliverySql.KEEP_ENDINGS, Queued.COUNT);
    }
}
