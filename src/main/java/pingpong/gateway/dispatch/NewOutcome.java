package pingpong.gateway.dispatch;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.NotificationFacts;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.dispatch.rules.Release;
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
public record NewOutcome(
        NotificationFacts facts,
        @Nullable String eventType,
        @Nullable OrderFacts order,
        Decision decision,
        @Nullable StoredNotification before,
        List<Release> releases,
        @Nullable Queued queued,
        Reading.@Nullable Unread unread) {
    public record Queued(String eventId, Set<String> handlers, Results.Origin origin) {}

    public Outcome outcome() {
        return decision.outcome();
    }

    public @Nullable Hold hold() {
        return decision.hold();
    }

    public @Nullable Long orderId() {
        return order == null ? null : order.order().id();
    }

    /** Whether it was held for the same reason before. */
    public boolean isRepeat() {
        Hold hold = hold();
        return before != null && hold != null && before.isHeldAs(hold.reason());
    }

    /** Whether disputes are to be worked out from what it says. */
    boolean bearsOnOrder() {
        return order == null
                || OutcomeChanges.bearsOnOrder(outcome(), order.kind().isResult(facts.status()));
    }
}
