package pingpong.gateway.retention;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import pingpong.gateway.audit.internal.AuditErasure;
import pingpong.gateway.books.internal.FindingErasure;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.internal.PersonalValues;
import pingpong.gateway.dispatch.internal.NotificationErasure;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.internal.OrderStates;
import pingpong.gateway.reconcile.internal.QueryErasure;

/** Has each owner remove an order's payloads and personal values. It joins the caller's transaction. */
record EraseOrder(
        OrderStates states,
        Purge owners,
        QueryErasure queries,
        AuditErasure audit,
        FindingErasure findings,
        Catalog catalog) {
    /**
     * Returns how many payloads went, or nothing if something of the order is unfinished, and then it erases nothing.
     *
     * @param record is told that number before the audit trail is erased, since its own entry may mention a value
     */
    OptionalInt ifFinished(long orderId, IntConsumer record) {
        OrderState order = states.lock(orderId);
        List<NotificationErasure.Known> notifications = owners.notifications().lockAllOf(orderId);
        owners.orders().lockResults(orderId);
        if (notifications.stream().anyMatch(NotificationErasure.Known::waits)
                || !owners.deliveries().unfinished(List.of(orderId)).isEmpty()) {
            return OptionalInt.empty();
        }

        List<Long> ids =
                notifications.stream().map(NotificationErasure.Known::id).toList();
        PersonalValues personal = new PersonalValues(catalog, order.key().kind());
        owners.notifications().erase(order, ids, personal);
        owners.orders().removeText(List.of(orderId), ids);
        owners.orders().erase(order, personal);
        owners.deliveries().eraseErrors(orderId);
        queries.eraseFailures(orderId);
        findings.erase(order.key(), personal);
        int payloads = owners.payloads().remove(ids);
        record.accept(payloads);
        audit.erase(orderId, personal);
        return OptionalInt.of(payloads);
    }
}
