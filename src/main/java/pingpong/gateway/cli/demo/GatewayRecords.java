package pingpong.gateway.cli.demo;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What the running gateway has recorded about an order. */
record GatewayRecords(JdbcClient sql) {
    private static final String OF_ORDER = " WHERE order_id = (SELECT id FROM gateway.orders WHERE order_no = ?)";

    /** Oldest first, such as "push HELD MISMATCH". */
    List<String> outcomes(String orderNo) {
        return strings(
                "SELECT concat_ws(' ', lower(source), outcome, reason) FROM gateway.notification" + OF_ORDER
                        + " ORDER BY id",
                orderNo);
    }

    /** Each hold's differences, as JSON, oldest first. */
    List<String> differences(String orderNo) {
        return strings(
                "SELECT differences FROM gateway.notification" + OF_ORDER + " AND outcome = 'HELD' ORDER BY id",
                orderNo);
    }

    List<String> deliveries(String orderNo) {
        return strings("SELECT state FROM gateway.delivery" + OF_ORDER, orderNo);
    }

    List<String> failedAttempts(String orderNo) {
        return strings(
                "SELECT split_part(error, chr(10), 1) FROM gateway.failed_attempt JOIN gateway.delivery d ON d.id = delivery_id"
                        + OF_ORDER,
                orderNo);
    }

    private List<String> strings(String query, String orderNo) {
        return sql.sql(query)
                .param(orderNo)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
