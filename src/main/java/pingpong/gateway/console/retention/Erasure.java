package pingpong.gateway.console.retention;

import java.util.List;
import java.util.Optional;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.OrderlessErasure.Found;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.problem.Problem;

/** Removes an order's payloads, personal values and references at once, and later whatever still comes for it. */
public final class Erasure {
    private final Pool pool;
    private final EraseOrder orders;
    private final EraseOrderless orderless;
    private final AuditTrail audit;

    Erasure(Pool pool, EraseOrder orders, EraseOrderless orderless, AuditTrail audit) {
        this.pool = pool;
        this.orders = orders;
        this.orderless = orderless;
        this.audit = audit;
    }

    /** Returns how many payloads went: all of them, or none and a conflict if something of the order is unfinished. */
    public int erase(OrderKey order, Attribution by) {
        return pool.inTransaction(() -> erase(
                orders.states()
                        .idOf(order)
                        .orElseThrow(() -> Problem.notFound(RetentionMessages.ERASE_UNKNOWN_ORDER.with())),
                by));
    }

    /** One that has an order is erased with all of that order, whose results and registration have the same values. */
    public int eraseNotification(long id, Attribution by) {
        return pool.inTransaction(() -> {
            Long orderId = orders.owners()
                    .notifications()
                    .find(id)
                    .orElseThrow(() -> Problem.notFound(DispatchMessages.NO_SUCH_NOTIFICATION.with(id)))
                    .orderId();
            return orderId == null ? eraseWithoutOrder(id, by) : erase(orderId, by);
        });
    }

    private int erase(long orderId, Attribution by) {
        EraseOrder.Finished finished = orders.lockIfFinished(orderId)
                .orElseThrow(() -> Problem.conflict(RetentionMessages.ERASE_UNFINISHED_ORDER.with()));
        OrderState order = finished.state();
        if (order.expected() != null && order.results().isEmpty()) {
            throw Problem.conflict(RetentionMessages.ERASE_AWAITED_ORDER.with());
        }
        List<Found> naming = orderless.notifications().lockNaming(order.key().orderNo());
        firstHeld(naming).ifPresent(held -> {
            throw Problem.conflict(RetentionMessages.ERASE_NAMED_BY_HOLD.with(held));
        });
        PersonalValues personal = orders.valuesOf(finished);
        int payloads = orders.erase(finished, orderless.notifications().erase(idsOf(naming)), personal);
        audit.record(
                without(personal, by),
                "erase",
                RetentionMessages.SUBJECT_ORDER_PAYLOADS.with(payloads, order.key()),
                orderId);
        return payloads;
    }

    private int eraseWithoutOrder(long id, Attribution by) {
        List<Found> copies = orderless.notifications().lockWithCopies(id);
        if (copies.contains(new Found(id, true))) {
            throw Problem.conflict(RetentionMessages.ERASE_HELD_NOTIFICATION.with());
        }
        if (!idsOf(copies).contains(id)) {
            throw Problem.conflict(DispatchMessages.JUST_READ_AGAIN.with());
        }
        firstHeld(copies).ifPresent(held -> {
            throw Problem.conflict(RetentionMessages.ERASE_COPY_HELD.with(held));
        });
        PersonalValues personal = PersonalValues.ofNoKind();
        int payloads = orderless.erase(List.of(id), personal);
        audit.record(
                without(personal, by),
                "erase",
                RetentionMessages.SUBJECT_NOTIFICATION_PAYLOADS.with(payloads, id),
                null);
        return payloads;
    }

    private static Optional<Long> firstHeld(List<Found> notifications) {
        return notifications.stream().filter(Found::held).map(Found::id).findFirst();
    }

    private static List<Long> idsOf(List<Found> notifications) {
        return notifications.stream().map(Found::id).toList();
    }

    /** The reason for erasing a value may well quote it. */
    private static Attribution without(PersonalValues personal, Attribution by) {
        String reason = by.reason();
        return reason == null ? by : new Attribution(by.actor(), personal.eraseMentions(reason));
    }
}
