package pingpong.gateway.dispatch.holds;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.holds.BulkHoldActions.Cause;
import pingpong.gateway.dispatch.holds.BulkHoldActions.Choice;
import pingpong.gateway.dispatch.holds.BulkHoldActions.LeftOut;
import pingpong.gateway.dispatch.holds.HoldActions.Verb;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.order.ApprovalNeeded;

/**
 * The part of a bulk action that concerns one order, in the caller's transaction.
 *
 * @param seen whether the person has had them counted in a dry run
 */
record ApplyToOrder(ApplyHoldAction single, RequestApproval asking, Choice choice, boolean seen, Attribution by) {
    record Done(List<LeftOut> leftOut, int awaitingApproval) {}

    Done ifUnchanged(List<HoldCount.Counted> counted) {
        OrderLoader.Loaded order = single.lockOrder(counted.get(0).orderId());
        OrderFacts orderFacts = order == null ? null : order.orderFacts();
        Map<Long, StoredNotification> present = single.loader()
                .notifications()
                .lock(counted.stream().map(HoldCount.Counted::id).toList());
        boolean disagree = choice.verb() == Verb.RELEASE && orderFacts != null && orderFacts.holdsDisagree();
        List<LeftOut> leftOut = new ArrayList<>();
        List<StoredNotification> chosen = new ArrayList<>();
        for (HoldCount.Counted one : counted) {
            StoredNotification stored = present.get(one.id());
            if (disagree || stored == null || !isUnchanged(one, stored, orderFacts)) {
                leftOut.add(CountHolds.leftOut(one.id(), orderFacts, disagree ? Cause.HOLDS_DISAGREE : Cause.CHANGED));
            } else if (mayBeARepeat(stored, orderFacts)) {
                leftOut.add(CountHolds.leftOut(one.id(), orderFacts, Cause.RELEASED_BEFORE));
            } else {
                chosen.add(stored);
            }
        }
        if (chosen.isEmpty()) {
            return new Done(leftOut, 0);
        }
        if (choice.verb() == Verb.RELEASE) {
            return new Done(leftOut, release(chosen, requireNonNull(order)));
        }
        if (choice.outcome() == Outcome.HELD) {
            chosen.forEach(stored -> single.retryOrDismiss(choice.verb(), stored, by));
        } else {
            chosen.removeAll(Set.copyOf(single.checkAgain(chosen, by)));
            chosen.forEach(stored -> leftOut.add(CountHolds.leftOut(stored.id(), orderFacts, Cause.PURGED)));
        }
        return new Done(leftOut, 0);
    }

    /** Returns how many wait for approval instead. */
    private int release(List<StoredNotification> chosen, OrderLoader.Loaded order) {
        try {
            single.releaseOrAsk(chosen, order.orderFacts(), by);
            return 0;
        } catch (ApprovalNeeded needed) {
            asking.of(needed.request(), order);
            return chosen.size();
        }
    }

    private boolean isUnchanged(HoldCount.Counted counted, StoredNotification stored, @Nullable OrderFacts orderFacts) {
        if (stored.outcome() != choice.outcome() || !Objects.equals(stored.orderId(), counted.orderId())) {
            return false;
        }
        Hold hold = stored.hold();
        return hold == null
                || (hold.key().equals(counted.holdKey())
                        && (hold.releasable() || choice.verb() != Verb.RELEASE)
                        && (orderFacts == null || orderFacts.version().equals(counted.version())));
    }

    private boolean mayBeARepeat(StoredNotification stored, @Nullable OrderFacts orderFacts) {
        return choice.verb() == Verb.RELEASE
                && !seen
                && single.pastReleases()
                        .refusal(stored, requireNonNull(orderFacts), choice.heldAs())
                        .isPresent();
    }
}
