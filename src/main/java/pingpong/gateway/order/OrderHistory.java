package pingpong.gateway.order;

import static pingpong.gateway.database.Sql.column;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.problem.text.Json;

/** Adds to orders' timelines, in the transaction that holds their locks. */
public final class OrderHistory {
    private static final String ADD = """
            INSERT INTO gateway.order_event
                (happened_at, order_id, type, actor, label, old_fields, new_fields, notification_id, detail)
            SELECT gateway.now(), * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?)
            """;

    private final JdbcClient sql;

    public OrderHistory(JdbcClient sql) {
        this.sql = sql;
    }

    public void add(List<OrderEvent> events) {
        if (!events.isEmpty()) {
            sql.sql(ADD)
                    .param(column("bigint", events, OrderEvent::orderId))
                    .param(column("text", events, event -> event.type().name()))
                    .param(column("text", events, OrderEvent::actor))
                    .param(column("text", events, OrderEvent::label))
                    .param(column("text", events, event -> json(event.oldFields())))
                    .param(column("text", events, event -> json(event.newFields())))
                    .param(column("bigint", events, OrderEvent::notificationId))
                    .param(column("text", events, OrderEvent::detail))
                    .update();
        }
    }

    private static @Nullable String json(@Nullable Map<String, String> fields) {
        return fields == null ? null : Json.write(fields);
    }
}
