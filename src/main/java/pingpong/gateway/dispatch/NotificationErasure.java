package pingpong.gateway.dispatch;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.order.OrderState;

/** The part that judged notifications have in retention and erasure. Each method joins the caller's transaction. */
public interface NotificationErasure {
    /** @param routed whether it brought a result */
    record Known(long id, @Nullable Long orderId, boolean waits, boolean routed) {}

    /** Those that have been judged, and that nobody else has locked. */
    List<Known> lockIfFree(Collection<Long> ids);

    /** The caller holds the order's lock. */
    List<Known> lockAllOf(long orderId);

    Optional<Known> find(long id);

    /** Before their payloads go: removes their text, but keeps the values that a dispute has or may come to need. */
    void purge(Collection<Long> ids);

    /** The same, and no personal value is kept. */
    void erase(OrderState order, Collection<Long> ids, PersonalValues personal);

    /** Erased orders that have had requests for approval since, of which none waits any more. */
    List<Long> erasedOrdersWithEndedRequests();
}
