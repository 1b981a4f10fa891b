package pingpong.gateway.dispatch;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.order.Results;

/**
 * A notification with its outcome.
 *
 * @param order null if it names none
 * @param before null if this is its first outcome
 * @param releases those that still stand, or that let it through
 * @param queued for a new result: what went to the handlers
 * @param unread set if the catalogue cannot read it
 */
record NewOutcome(
        NotificationFacts facts,
        @Nullable String eventType,
        @Nullable OrderFacts order,
        Decision decision,
        @Nullable StoredNotification before,
        List<Release> releases,
        @Nullable Queued queued,
        Reading.@Nullable Unread unread) {
    record Queued(String eventId, Set<String> handlers, Results.Origin origin) {}

    Outcome outcome() {
        return decision.outcome();
    }

    @Nullable
    Hold hold() {
        return decision.hold();
    }

    @Nullable
    Long orderId() {
        return order == null ? null : order.order().id();
    }

    /** Whether it was held for the same reason before. */
    boolean isRepeat() {
        Hold hold = hold();
        return before != null && hold != null && before.isHeldAs(hold.reason());
    }

    /** Whether disputes are to be worked out from what it says. */
    boolean bearsOnOrder() {
        return order == null
                || OutcomeChanges.bearsOnOrder(outcome(), order.kind().isResult(facts.status()));
    }
}
