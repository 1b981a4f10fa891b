package pingpong.gateway.dispatch;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Result;

/** The keys of the results that some locked orders have, and of those that this transaction is about to add. */
final class UsedKeys {
    private record Key(long orderId, String status, BigDecimal occurrence) {
        Key {
            occurrence = occurrence.stripTrailingZeros();
        }
    }

    private final Set<Key> used = new HashSet<>();

    /** From the table's own key, and not from what the checks have read of the orders. */
    static UsedKeys read(JdbcClient sql, Collection<Long> orderIds) {
        UsedKeys keys = new UsedKeys();
        sql.sql("SELECT order_id, status, occurrence FROM gateway.result WHERE order_id = ANY (?)")
                .param(Sql.ids(orderIds))
                .query(row -> {
                    keys.used.add(
                            new Key(row.getLong("order_id"), row.getString("status"), row.getBigDecimal("occurrence")));
                });
        return keys;
    }

    /** For an order as it would be, in a preview. */
    static UsedKeys of(OrderState order) {
        UsedKeys keys = new UsedKeys();
        order.results().forEach(result -> keys.take(order.id(), result));
        return keys;
    }

    /** False if it was used before. */
    boolean take(long orderId, Result result) {
        return used.add(new Key(orderId, result.status(), result.occurrence()));
    }

    void giveBack(long orderId, Result result) {
        used.remove(new Key(orderId, result.status(), result.occurrence()));
    }
}
