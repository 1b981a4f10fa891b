package pingpong.gateway.dispatch;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Result;

/** An order during one transaction of judging, with what the notifications judged so far have made of it. */
final class LockedOrder {
    /** PingPong's own answer may settle these. */
    private static final Set<HoldReason> WORTH_A_QUERY =
            Set.of(HoldReason.MISMATCH, HoldReason.CONFLICT, HoldReason.UNCONFIRMED);

    /** The notifications that wait for this order, each with its reason and content if it is held. */
    private final Map<Long, String> waiting = new HashMap<>();

    private OrderState state;
    private @Nullable String status;
    private @Nullable String clientId;
    private boolean hasNewResult;
    private boolean query;

    LockedOrder(OrderState state) {
        this.state = state;
    }

    OrderState state() {
        return state;
    }

    void addWaiting(Notifications.Stored stored) {
        waiting.put(stored.id(), stored.reason() + " " + stored.content());
    }

    /** The decision, unless it is a hold that another notification of the order already has. */
    Decision unlessHeldAlready(long notificationId, Report report, Decision decision) {
        waiting.remove(notificationId);
        return decision instanceof Hold hold && waiting.containsValue(hold.reason() + " " + Judged.content(report))
                ? Decision.DUPLICATE
                : decision;
    }

    Result nextResult(Report report) {
        return new Result(
                report.status(), report.occurrence(), state.results().size() + 1, report.source(), report.fields());
    }

    void apply(Judged judged, Report report) {
        Decision decision = judged.decision();
        if (decision instanceof Decision.NewResult) {
            state = state.with(nextResult(report));
            status = report.status();
            clientId = Orders.clientId(report.fields());
            hasNewResult = true;
        } else if (decision.outcome() == Outcome.INTERIM) {
            status = report.status();
        } else if (decision instanceof Hold hold) {
            waiting.put(judged.arrival().id(), hold.reason() + " " + Judged.content(report));
            query |= WORTH_A_QUERY.contains(hold.reason())
                    && report.source() == Source.PUSH
                    && report.kind().isQueried()
                    && !judged.repeated();
        } else if (decision.outcome() == Outcome.PENDING) {
            waiting.put(judged.arrival().id(), "");
        }
    }

    Optional<Orders.Change> change() {
        return status == null && !query
                ? Optional.empty()
                : Optional.of(
                        new Orders.Change(state.id(), status, state.results().size(), clientId, query));
    }

    /** The notifications that a new result may have cured. */
    Set<Long> toJudgeAgain() {
        return hasNewResult ? waiting.keySet() : Set.of();
    }
}
