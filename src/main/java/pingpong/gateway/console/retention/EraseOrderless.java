package pingpong.gateway.console.retention;

import java.util.Collection;
import java.util.List;
import pingpong.gateway.audit.AuditErasure;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.dispatch.OrderlessErasure;

/** Erases dismissed notifications that have no order. Each method joins the caller's transaction. */
record EraseOrderless(OrderlessErasure notifications, ErasePayloads payloads, AuditErasure audit) {
    /** With their dismissed resends. Returns how many payloads went. */
    int erase(Collection<Long> ids, PersonalValues personal) {
        List<Long> erased = notifications.erase(ids);
        int removed = payloads.remove(erased, personal);
        audit.eraseAboutNotifications(erased, personal);
        return removed;
    }

    /** Of the next few that have been dismissed, those that name an erased order. Returns whether there may be more. */
    boolean catchUp() {
        List<Long> dismissed = notifications.takeNewlyDismissed();
        erase(dismissed.stream().filter(notifications::namesErasedOrder).toList(), PersonalValues.ofNoKind());
        return !dismissed.isEmpty();
    }
}
