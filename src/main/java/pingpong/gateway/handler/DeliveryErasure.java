package pingpong.gateway.handler;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.HiddenValues;
import pingpong.gateway.database.Sql;

/** The part that deliveries have in retention and erasure. Each method joins the caller's transaction. */
public record DeliveryErasure(JdbcClient sql) {
    private static final String UNFINISHED = """
            SELECT DISTINCT r.notification_id FROM gateway.delivery d JOIN gateway.result r USING (order_id, sequence)
            WHERE d.order_id = ANY (?) AND (d.state IN ('PENDING', 'DEAD') OR %s)
            """.formatted(DeliverySql.inFlight("d"));

    private static final String ERASE = """
            WITH attempts AS (
                UPDATE gateway.failed_attempt SET error = :erased
                WHERE delivery_id IN (SELECT id FROM gateway.delivery WHERE order_id = :order))
            UPDATE gateway.delivery SET last_error = :erased WHERE order_id = :order AND last_error IS NOT NULL
            """;

    /** Of these orders' notifications, those whose result may still have to be sent. */
    public Set<Long> unfinished(Collection<Long> orderIds) {
        return Set.copyOf(sql.sql(UNFINISHED)
                .param(Sql.ids(orderIds))
                .query((row, n) -> row.getLong(1))
                .list());
    }

    /** The entries of the audit trail that acted on this order's deliveries among others. */
    public List<Long> bulkActionsOn(long orderId) {
        return sql.sql("SELECT DISTINCT audit_id FROM gateway.bulk_delivery WHERE order_id = ?")
                .param(orderId)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** A destination's words may repeat anything that it was sent. */
    public void eraseErrors(long orderId) {
        sql.sql(ERASE)
                .param("erased", HiddenValues.ERASED)
                .param("order", orderId)
                .update();
    }
}
