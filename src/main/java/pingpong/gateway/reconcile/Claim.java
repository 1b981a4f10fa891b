package pingpong.gateway.reconcile;

import java.time.Instant;
import java.util.Map;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.QueryQueue;

/**
 * An order that this node alone is asking about.
 *
 * @param fields what is known of it, from which the request is made
 * @param lease the order's query_lease while the claim holds
 * @param fallback its next_query_at, unless a prompt or a result has come since
 * @param moreToTry whether another push gives other values with which to ask
 */
public record Claim(
        long orderId,
        Kind kind,
        String orderNo,
        Map<String, String> fields,
        Instant lease,
        Instant fallback,
        boolean moreToTry) {

    OrderKey order() {
        return new OrderKey(kind.name(), orderNo);
    }

    QueryQueue.Lease onOrder() {
        return new QueryQueue.Lease(orderId, order(), lease, fallback);
    }

    @Override
    public String toString() {
        return order().toString();
    }
}
