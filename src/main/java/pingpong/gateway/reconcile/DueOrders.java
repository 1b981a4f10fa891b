package pingpong.gateway.reconcile;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.dispatch.internal.NotificationSql;
import pingpong.gateway.order.internal.QueryQueue;
import pingpong.gateway.text.Json;

/** The due orders of the kinds that this node queries, each with what is known of it. */
final class DueOrders {
    private static final String KNOWN = """
            SELECT client_id, expected,
                (SELECT fields FROM gateway.notification WHERE order_id = o.id AND %s AND fields IS NOT NULL
                 ORDER BY id DESC LIMIT 1) AS held_fields,
                (SELECT fields FROM gateway.result WHERE order_id = o.id ORDER BY sequence DESC LIMIT 1) AS result_fields
            FROM gateway.orders o WHERE id = ?
            """.formatted(NotificationSql.HELD);

    private final QueryQueue queue;
    private final JdbcClient sql;
    private final Catalog catalog;
    private final List<String> kinds;
    private final Duration lease;

    DueOrders(QueryQueue queue, JdbcClient sql, Catalog catalog, List<String> kinds, Duration lease) {
        this.queue = queue;
        this.sql = sql;
        this.catalog = catalog;
        this.kinds = kinds;
        this.lease = lease;
    }

    boolean any() {
        return !kinds.isEmpty() && queue.anyDue(kinds);
    }

    Optional<Claim> claim() {
        return queue.claim(kinds, lease)
                .map(taken -> new Claim(
                        taken.orderId(),
                        catalog.kind(taken.order().kind()).orElseThrow(),
                        taken.order().orderNo(),
                        sql.sql(KNOWN)
                                .param(taken.orderId())
                                .query((row, number) -> fields(row))
                                .single(),
                        taken.until(),
                        taken.fallback()));
    }

    /** The more trusted source is laid over the less. */
    private static Map<String, String> fields(ResultSet row) throws SQLException {
        Map<String, String> fields = new HashMap<>();
        if (row.getString("client_id") != null) {
            fields.put("client_id", row.getString("client_id"));
        }
        for (String column : List.of("held_fields", "result_fields", "expected")) {
            String json = row.getString(column);
            if (json != null) {
                fields.putAll(Json.strings(json));
            }
        }
        return fields;
    }
}
