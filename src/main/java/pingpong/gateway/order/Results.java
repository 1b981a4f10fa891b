package pingpong.gateway.order;

import static pingpong.gateway.database.Sql.time;

import java.math.BigDecimal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.Sql;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Sha256;

/** The results of all orders. Each method joins the caller's transaction, which holds the order's lock. */
public final class Results {
    private static final String ADD = """
            INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields,
                                        notification_id, event_type, message)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?::bigint, ?::text, ?::text) ON CONFLICT DO NOTHING
            """;
    private static final String OF_ORDERS = """
            SELECT order_id, status, occurrence, sequence, source, fields FROM gateway.result
            WHERE order_id = ANY (?) ORDER BY order_id, sequence
            """;

    private final JdbcClient sql;
    private final String appId;
    private final Clock clock;

    /** The notification that brought a result, and the JSON that its handlers get. */
    public record Origin(long notificationId, String eventType, String message) {}

    Results(JdbcClient sql, String appId, Clock clock) {
        this.sql = sql;
        this.appId = appId;
        this.clock = clock;
    }

    /** The same on every node, from either source, and after a restore. Handlers keep it, so it may never change. */
    public String eventId(OrderKey order, String status, BigDecimal occurrence) {
        return Sha256.hex(
                String.join(
                        "\n",
                        appId,
                        order.kind(),
                        order.orderNo(),
                        status,
                        occurrence.stripTrailingZeros().toPlainString()),
                32);
    }

    /** False if the order has this result already. One that was processed elsewhere has no origin. */
    public boolean add(OrderState order, Result result, @Nullable Origin origin) {
        return sql.sql(ADD)
                        .param(order.id())
                        .param(result.status())
                        .param(result.occurrence())
                        .param(result.sequence())
                        .param(eventId(order.key(), result.status(), result.occurrence()))
                        .param(result.source().name())
                        .param(time(clock.instant()))
                        .param(Json.write(result.fields()))
                        .param(origin == null ? null : origin.notificationId)
                        .param(origin == null ? null : origin.eventType)
                        .param(origin == null ? null : origin.message)
                        .update()
                == 1;
    }

    Map<Long, List<Result>> of(Collection<Long> orderIds) {
        Map<Long, List<Result>> results = new HashMap<>();
        if (!orderIds.isEmpty()) {
            sql.sql(OF_ORDERS).param(Sql.ids(orderIds)).query(row -> {
                results.computeIfAbsent(row.getLong("order_id"), id -> new ArrayList<>())
                        .add(new Result(
                                row.getString("status"),
                                row.getBigDecimal("occurrence"),
                                row.getInt("sequence"),
                                Source.valueOf(row.getString("source")),
                                Json.strings(row.getString("fields"))));
            });
        }
        return results;
    }
}
