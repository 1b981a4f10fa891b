package pingpong.gateway.console.retention;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.dispatch.NotificationErasure;
import pingpong.gateway.handler.DeliveryErasure;
import pingpong.gateway.order.OrderErasure;
import pingpong.gateway.receive.inbox.Payloads;

/** Has each owner remove what it keeps of finished notifications' text. It joins the caller's transaction. */
record Purge(NotificationErasure notifications, OrderErasure orders, DeliveryErasure deliveries, Payloads payloads) {
    /** Returns how many payloads went. Those that are unjudged, held, or not yet delivered everywhere stay. */
    int ifFinished(List<Long> notificationIds) {
        List<NotificationErasure.Known> judged = notifications.lockIfFree(notificationIds);
        Set<Long> orderIds =
                judged.stream().flatMap(one -> Stream.ofNullable(one.orderId())).collect(toSet());
        Set<Long> lockedResults = orders.lockResultsIfFree(orderIds, notificationIds);
        Set<Long> undelivered = deliveries.unfinished(orderIds);
        List<Long> finished = judged.stream()
                .filter(one -> !one.waits() && (!one.routed() || lockedResults.contains(one.id())))
                .map(NotificationErasure.Known::id)
                .filter(id -> !undelivered.contains(id))
                .toList();
        notifications.purge(finished);
        orders.removeText(orderIds, finished);
        return payloads.remove(finished);
    }
}
