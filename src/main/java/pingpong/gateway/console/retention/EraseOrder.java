package pingpong.gateway.console.retention;

import java.util.List;
import java.util.Optional;
import pingpong.gateway.audit.AuditErasure;
import pingpong.gateway.books.FindingErasure;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.dispatch.NotificationErasure;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.OrderStates;
import pingpong.gateway.reconcile.QueryErasure;

/** Has each owner remove an order's payloads, personal values and references. It joins the caller's transaction. */
record EraseOrder(
        OrderStates states,
        Purge owners,
        QueryErasure queries,
        AuditErasure audit,
        FindingErasure findings,
        Catalog catalog) {
    /** A locked order of which nothing is held, pending or dead. */
    record Finished(OrderState state, List<Long> notificationIds) {}

    Optional<Finished> lockIfFinished(long orderId) {
        OrderState order = states.lock(orderId);
        List<NotificationErasure.Known> notifications = owners.notifications().lockAllOf(orderId);
        owners.orders().lockResults(orderId);
        if (notifications.stream().anyMatch(NotificationErasure.Known::waits)
                || !owners.deliveries().unfinished(List.of(orderId)).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Finished(
                order, notifications.stream().map(NotificationErasure.Known::id).toList()));
    }

    PersonalValues valuesOf(Finished order) {
        return new PersonalValues(catalog, order.state.key());
    }

    /**
     * Returns how many payloads went.
     *
     * @param orderless the notifications without an order that have just been erased because they name this one
     */
    int erase(Finished finished, List<Long> orderless, PersonalValues personal) {
        OrderState order = finished.state;
        List<Long> ids = finished.notificationIds;
        owners.notifications().erase(order, ids, personal);
        owners.orders().removeText(List.of(order.id()), ids);
        owners.orders().erase(order, personal);
        owners.deliveries().eraseErrors(order.id());
        queries.eraseFailures(order.id());
        findings.erase(order.key(), personal);
        ErasePayloads payloads = new ErasePayloads(owners.payloads());
        int removed = payloads.remove(ids, personal) + payloads.remove(orderless, personal);
        audit.erase(order.id(), owners.deliveries().bulkActionsOn(order.id()), personal);
        audit.eraseAboutNotifications(orderless, personal);
        return removed;
    }
}
