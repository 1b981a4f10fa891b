package pingpong.gateway.campaign;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What the database holds after a campaign.
 *
 * @param judged the digests of the pushes that have an outcome
 * @param effects the rows that the transacted handler committed, oldest first
 * @param resolved the orders that are registered and have a result
 * @param stale the orders with a result that was judged to be older news
 * @param held the reasons of held notifications, by order
 */
record Records(
        Set<String> judged,
        List<String> effects,
        Set<String> resolved,
        Set<String> stale,
        Map<String, String> held,
        List<String> undelivered) {
    private static final String JUDGED =
            "SELECT md5(body) FROM gateway.payload p JOIN gateway.notification USING (id) WHERE p.source = 'PUSH'";
    private static final String EFFECTS =
            "SELECT message FROM effect WHERE message::json ->> 'orderNo' LIKE :orders ORDER BY id";
    private static final String RESOLVED =
            "SELECT order_no FROM gateway.orders WHERE expected IS NOT NULL AND results > 0";
    private static final String STALE = """
            SELECT order_no FROM gateway.notification n JOIN gateway.orders o ON o.id = n.order_id
            WHERE outcome = 'STALE' AND n.status <> 'PROCESSING' AND order_no LIKE :orders
            """;
    private static final String HELD = """
            SELECT coalesce(order_no, 'no order'), string_agg(DISTINCT reason, ' ')
            FROM gateway.notification n LEFT JOIN gateway.orders o ON o.id = n.order_id
            WHERE outcome IN ('HELD', 'PENDING') AND (order_no IS NULL OR order_no LIKE :orders) GROUP BY 1
            """;
    private static final String UNDELIVERED = """
            SELECT concat_ws(' ', order_no, handler, state, last_error)
            FROM gateway.delivery d JOIN gateway.orders o ON o.id = d.order_id
            WHERE state <> 'DELIVERED' AND order_no LIKE :orders
            """;

    static Records read(JdbcClient sql, String campaign) {
        Function<String, JdbcClient.StatementSpec> statement =
                text -> sql.sql(text).param("orders", campaign + "-%");
        Map<String, String> held = new HashMap<>();
        statement.apply(HELD).query(row -> {
            held.put(row.getString(1), String.valueOf(row.getString(2)));
        });
        return new Records(
                statement.apply(JUDGED).query(String.class).set(),
                statement.apply(EFFECTS).query(String.class).list(),
                statement.apply(RESOLVED).query(String.class).set(),
                statement.apply(STALE).query(String.class).set(),
                held,
                statement.apply(UNDELIVERED).query(String.class).list());
    }
}
