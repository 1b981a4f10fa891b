package pingpong.gateway.handler;

/** Rules about deliveries that several statements share. Each method takes the alias of a row of the table. */
public final class DeliverySql {
    /** Begins a statement that keeps deliveries' present endings. Their FROM clause follows. */
    public static final String KEEP_ENDINGS = """
            INSERT INTO gateway.past_delivery (delivery_id, order_id, state, finished_at, attempts, replay_count)
            SELECT id, order_id, state, finished_at, attempts, replay_count
            """;

    private DeliverySql() {}

    /** A node may be sending it, even if it has been dismissed. */
    public static String inFlight(String delivery) {
        return "coalesce(%s.leased_until >= gateway.now(), false)".formatted(delivery);
    }

    /** Its handler has accepted it, now or before a replay. */
    static String everDelivered(String delivery) {
        return """
                (%1$s.state = 'DELIVERED' OR EXISTS (
                    SELECT FROM gateway.past_delivery past
                    WHERE past.order_id = %1$s.order_id AND past.delivery_id = %1$s.id AND past.state || '' = 'DELIVERED'))
                """.formatted(delivery);
    }

    /** FROM and WHERE for the deliveries, named {@code newer}, of the order's later results that the handler has. */
    static String newerAtHandler(String result, String handler) {
        return """
                FROM gateway.delivery newer
                WHERE newer.order_id = %1$s.order_id AND newer.handler = %2$s AND newer.sequence > %1$s.sequence
                  AND (%3$s OR %4$s)
                """.formatted(result, handler, inFlight("newer"), everDelivered("newer"));
    }
}
