package pingpong.gateway.order;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Json;

/** This package's part in retention and erasure. Each method joins the caller's transaction. */
public final class OrderErasure {
    private static final String ERASE_ORDER = """
            UPDATE gateway.orders
            SET expected = ?::text, withdrawn = ?::text, earlier = ?::text, client_id = CASE WHEN NOT ? THEN client_id END,
                refs = NULL, erased_at = coalesce(erased_at, gateway.now()), erase_again = false
            WHERE id = ?
            """;

    private static final String EVENTS =
            "SELECT id, type = 'REFERENCES_CHANGED', old_fields, new_fields FROM gateway.order_event WHERE order_id = ?";

    private static final String OF_NOTIFICATIONS = " WHERE order_id = ANY (?) AND notification_id = ANY (?)";

    private final JdbcClient sql;

    private record Event(
            long id,
            boolean ofReferences,
            @Nullable String oldFields,
            @Nullable String newFields) {}

    public OrderErasure(JdbcClient sql) {
        this.sql = sql;
    }

    /** A replay shares this lock, so a delivery cannot become pending while its message goes. */
    public void lockResults(long orderId) {
        sql.sql("SELECT sequence FROM gateway.result WHERE order_id = ? FOR UPDATE")
                .param(orderId)
                .query(Integer.class)
                .list();
    }

    /** The same for the results of these notifications. Returns those whose result it could lock. */
    public Set<Long> lockResultsIfFree(Collection<Long> orderIds, Collection<Long> notificationIds) {
        return Set.copyOf(
                sql.sql("SELECT notification_id FROM gateway.result" + OF_NOTIFICATIONS + " FOR UPDATE SKIP LOCKED")
                        .params(Sql.ids(orderIds), Sql.ids(notificationIds))
                        .query((row, n) -> row.getLong(1))
                        .list());
    }

    /** Removes the text that these notifications left: the handlers' message, and the causes of holds that have ended. */
    public void removeText(Collection<Long> orderIds, Collection<Long> notificationIds) {
        for (String statement :
                List.of("UPDATE gateway.result SET message = NULL", "UPDATE gateway.order_event SET detail = NULL")) {
            sql.sql(statement + OF_NOTIFICATIONS)
                    .params(Sql.ids(orderIds), Sql.ids(notificationIds))
                    .update();
        }
    }

    /** Of the registration with its references, the results and the history. */
    public void erase(OrderState order, PersonalValues personal) {
        Map<String, String> expected = order.expected();
        Map<String, String> withdrawn = order.past().withdrawn();
        List<RegistrationPast.Earlier> earlier = order.past().earlier().stream()
                .map(one -> new RegistrationPast.Earlier(one.until(), personal.erase(one.fields())))
                .toList();
        personal.eraseAll(order.references());
        sql.sql(ERASE_ORDER)
                .param(expected == null ? null : Json.write(personal.erase(expected)))
                .param(withdrawn == null ? null : Json.write(personal.erase(withdrawn)))
                .param(earlier.isEmpty() ? null : Json.write(earlier))
                .param(personal.isPersonal("client_id"))
                .param(order.id())
                .update();
        for (Result result : order.results()) {
            sql.sql("UPDATE gateway.result SET fields = ?, msg_digests = ?::text WHERE order_id = ? AND sequence = ?")
                    .param(Json.write(personal.erase(result.fields())))
                    .param(result.firstPush().erased().json())
                    .params(order.id(), result.sequence())
                    .update();
        }
        List<Event> events = sql.sql(EVENTS)
                .param(order.id())
                .query((row, n) -> new Event(row.getLong(1), row.getBoolean(2), row.getString(3), row.getString(4)))
                .list();
        for (Event event : events) {
            sql.sql(
                            "UPDATE gateway.order_event SET old_fields = ?::text, new_fields = ?::text WHERE order_id = ? AND id = ?")
                    .param(erased(event.oldFields, event.ofReferences, personal))
                    .param(erased(event.newFields, event.ofReferences, personal))
                    .param(order.id())
                    .param(event.id)
                    .update();
        }
    }

    private static @Nullable String erased(@Nullable String json, boolean areReferences, PersonalValues personal) {
        if (json == null) {
            return null;
        }
        Map<String, String> values = Json.strings(json);
        return Json.write(areReferences ? personal.eraseAll(values) : personal.erase(values));
    }

    /** Something has arrived for these erased orders, and is to be erased too once it is finished with. */
    public void markToEraseAgain(Collection<Long> orderIds) {
        if (!orderIds.isEmpty()) {
            sql.sql("UPDATE gateway.orders SET erase_again = true WHERE id = ANY (?)")
                    .param(Sql.ids(orderIds))
                    .update();
        }
    }

    public List<Long> toEraseAgain() {
        return sql.sql("SELECT id FROM gateway.orders WHERE erase_again")
                .query((row, n) -> row.getLong(1))
                .list();
    }
}
