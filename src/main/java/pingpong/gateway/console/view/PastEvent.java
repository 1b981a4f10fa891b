package pingpong.gateway.console.view;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.order.OrderEvent;
import pingpong.gateway.problem.text.Message;

/**
 * A row of an order's history.
 *
 * @param label how it was registered, an imported status, or a hold's reason
 */
record PastEvent(
        Instant at,
        OrderEvent.Type type,
        @Nullable String actor,
        @Nullable String label,
        @Nullable Map<String, String> oldFields,
        @Nullable Map<String, String> newFields,
        @Nullable String notificationId,
        @Nullable Message detail) {
    static Page<PastEvent> ofOrder(JdbcClient sql, long orderId, Window window) {
        return new Listing<>(
                        sql,
                        "SELECT e.* FROM gateway.order_event e",
                        "e",
                        "happened_at",
                        (row, n) -> new PastEvent(
                                Sql.instant(row, "happened_at"),
                                OrderEvent.Type.valueOf(row.getString("type")),
                                row.getString("actor"),
                                row.getString("label"),
                                Columns.fields(row, "old_fields"),
                                Columns.fields(row, "new_fields"),
                                row.getString("notification_id"),
                                Message.parseOrNull(row.getString("detail"))))
                .where("e.order_id = ?", orderId)
                .page(window);
    }

    /** Such as "amount: 100 → 150", a line for each field that changed; or each field with its value. */
    @Nullable
    String describeFields() {
        if (oldFields != null && newFields != null) {
            return FieldLines.changed(oldFields, newFields);
        }
        Map<String, String> fields = requireNonNullElse(newFields, requireNonNullElse(oldFields, Map.of()));
        return fields.isEmpty() ? null : FieldLines.of(fields);
    }
}
