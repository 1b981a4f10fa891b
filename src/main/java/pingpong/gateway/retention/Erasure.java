package pingpong.gateway.retention;

import java.util.List;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.internal.NotificationErasure;
import pingpong.gateway.problem.Problem;

/** Removes an order's payloads and personal values at once, and whatever comes for it later once that is finished with. */
public final class Erasure {
    private final Pool pool;
    private final EraseOrder erase;
    private final AuditTrail audit;

    Erasure(Pool pool, EraseOrder erase, AuditTrail audit) {
        this.pool = pool;
        this.erase = erase;
        this.audit = audit;
    }

    /** Returns how many payloads went: all of them, or none and a conflict if something of the order is unfinished. */
    public int erase(OrderKey order, Attribution by) {
        return pool.inTransaction(() ->
                erase(erase.states().idOf(order).orElseThrow(() -> Problem.notFound("There is no such order")), by));
    }

    /** One that names an order is erased with all of that order, whose results and registration have the same values. */
    public int eraseNotification(long id, Attribution by) {
        return pool.inTransaction(() -> {
            NotificationErasure notifications = erase.owners().notifications();
            Long orderId = notifications
                    .find(id)
                    .orElseThrow(() -> Problem.notFound("There is no notification " + id))
                    .orderId();
            if (orderId != null) {
                return erase(orderId, by);
            }
            if (notifications.lockIfFree(List.of(id)).stream().allMatch(NotificationErasure.Known::waits)) {
                throw Problem.conflict("It is held, and may be a true result. Dismiss it first; nothing was erased");
            }
            int payloads = erase.owners().payloads().remove(notifications.eraseWithoutOrder(id));
            audit.record(by, "erase", payloads + " payloads of notification " + id + " and its resends", null);
            return payloads;
        });
    }

    private int erase(long orderId, Attribution by) {
        OrderKey order = erase.states().lock(orderId).key();
        return erase.ifFinished(
                        orderId,
                        payloads -> audit.record(by, "erase", payloads + " payloads of order " + order, orderId))
                .orElseThrow(() -> Problem.conflict("The order has a held notification, or a pending or dead delivery."
                        + " Resolve or dismiss those first; nothing was erased"));
    }
}
