package pingpong.gateway.order;

import static pingpong.gateway.database.Sql.time;

import java.math.BigDecimal;
import java.time.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Sha256;

/** The results of all orders. Each method joins the caller's transaction, which holds the order's lock. */
public final class Results {
    private static final String ADD = """
            INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields,
                                        notification_id, event_type, message, released, warning)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?::bigint, ?::text, ?::text, ?, ?::text) ON CONFLICT DO NOTHING
            """;

    private final JdbcClient sql;
    private final String appId;
    private final Clock clock;

    /**
     * The notification that brought a result, and the JSON that its handlers get.
     *
     * @param warning set if it was pushed without a registered amount
     */
    public record Origin(
            long notificationId,
            String eventType,
            String message,
            boolean released,
            @Nullable String warning) {
        public Origin(long notificationId, String eventType, String message) {
            this(notificationId, eventType, message, false, null);
        }
    }

    public Results(JdbcClient sql, String appId, Clock clock) {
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
                        .param(origin != null && origin.released)
                        .param(origin == null ? null : origin.warning)
                        .update()
                == 1;
    }

    /** Takes back what was imported as processed elsewhere. No handler has had it. */
    void withdrawImported(long orderId) {
        sql.sql("DELETE FROM gateway.result WHERE order_id = ? AND source = 'IMPORT'")
                .param(orderId)
                .update();
    }

    void correctImported(long orderId, Map<String, String> fields) {
        sql.sql("UPDATE gateway.result SET fields = ? WHERE order_id = ? AND source = 'IMPORT'")
                .params(Json.write(fields), orderId)
                .update();
    }
}
