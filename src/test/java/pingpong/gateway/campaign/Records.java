package pingpong.gateway.campaign;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What the database holds after a campaign.
 *
 * @param judged the digests of the pushes that have an outcome
 * @param effects the rows that the transacted handler committed, oldest first
 * @param registered the orders that have a registration
 * @param resolved those of them that have a result
 * @param held the notifications that are held or dismissed, or wait for a look-up
 */
record Records(
        Set<String> judged,
        List<String> effects,
        Set<String> registered,
        Set<String> resolved,
        List<Hold> held,
        List<Undelivered> undelivered) {
    /** @param digest of its body */
    record Hold(String id, String orderNo, String reason, String digest, boolean dismissed) {}

    record Undelivered(Result result, String handler, String state, String lastError) {}

    private static final String JUDGED =
            "SELECT md5(body) FROM gateway.payload p JOIN gateway.notification USING (id) WHERE p.source = 'PUSH'";
    private static final String EFFECTS =
            "SELECT message FROM effect WHERE message::json ->> 'orderNo' LIKE :orders ORDER BY id";
    private static final String REGISTERED = "SELECT order_no FROM gateway.orders WHERE expected IS NOT NULL";
    private static final String RESOLVED = REGISTERED + " AND results > 0";
    private static final String HELD = """
            SELECT n.id::text, coalesce(order_no, 'no order') AS order_no, reason, md5(body) AS digest,
                   outcome = 'DISMISSED' AS dismissed
            FROM gateway.notification n JOIN gateway.payload USING (id) LEFT JOIN gateway.orders o ON o.id = n.order_id
            WHERE outcome IN ('HELD', 'PENDING', 'DISMISSED') AND (order_no IS NULL OR order_no LIKE :orders)
            """;
    private static final String UNDELIVERED = """
            SELECT order_no, r.status, handler, state, last_error
            FROM gateway.delivery d JOIN gateway.result r USING (order_id, sequence)
                 JOIN gateway.orders o ON o.id = d.order_id
            WHERE state <> 'DELIVERED' AND order_no LIKE :orders
            """;

    boolean anyPending() {
        return undelivered.stream().anyMatch(delivery -> delivery.state().equals("PENDING"));
    }

    static Records read(JdbcClient sql, String campaign) {
        Function<String, JdbcClient.StatementSpec> statement =
                text -> sql.sql(text).param("orders", campaign + "-%");
        return new Records(
                statement.apply(JUDGED).query(String.class).set(),
                statement.apply(EFFECTS).query(String.class).list(),
                statement.apply(REGISTERED).query(String.class).set(),
                statement.apply(RESOLVED).query(String.class).set(),
                statement
                        .apply(HELD)
                        .query((row, n) -> new Hold(
                                row.getString(1),
                                row.getString(2),
                                row.getString(3),
                                row.getString(4),
                                row.getBoolean(5)))
                        .list(),
                statement
                        .apply(UNDELIVERED)
                        .query((row, n) -> new Undelivered(
                                new Result(row.getString(1), row.getString(2)),
                                row.getString(3),
                                row.getString(4),
                                row.getString(5)))
                        .list());
    }
}
