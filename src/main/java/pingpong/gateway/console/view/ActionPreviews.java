package pingpong.gateway.console.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.ServiceStatus;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.handler.DeliveryActions;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.reconcile.Polling;
import pingpong.gateway.reconcile.QueryNow;

/** What an action would meet, so that a person can be told before they decide on it. */
public record ActionPreviews(
        DeliveryActions deliveries,
        DeliveryBlockers blockers,
        QueryNow queryNow,
        Polling polling,
        Restorations restorations,
        CamelContext camel) {
    /**
     * @param refusal why it would be refused
     * @param newerResult the order's newer result that the handler already has
     */
    public record ReplayPreview(
            @Nullable Message refusal,
            @Nullable String newerResult,
            @JsonUnwrapped Blocker blocker) {}

    /** @param failing why recent queries have failed */
    public record QueryPreview(
            @Nullable Message refusal,
            @Nullable Message failing,
            @JsonUnwrapped Blocker blocker) {}

    public ReplayPreview replay(long id) {
        DeliveryActions.Hindrance hindrance = deliveries.hindranceToReplay(id);
        return new ReplayPreview(
                hindrance.refusal(),
                hindrance.newerResult(),
                blockers.of(List.of(id)).getOrDefault(id, Blocker.NONE));
    }

    public QueryPreview query(OrderKey order) {
        Polling.State state = polling.state();
        return new QueryPreview(queryNow.refusal(order).orElse(null), state.setupFault(), blocker(state));
    }

    private Blocker blocker(Polling.State state) {
        if (restorations.current().isPresent()) {
            return Blocker.RESTORED;
        }
        if (state.enabled()
                && camel.getRouteController().getRouteStatus("gateway-reconcile") != ServiceStatus.Started) {
            return Blocker.of(ConsoleMessages.RECONCILE_ROUTE_STOPPED.with());
        }
        if (state.pausedUntil() != null) {
            return new Blocker(ConsoleMessages.QUERIES_SUSPENDED.with(), state.pausedUntil());
        }
        return state.slowedUntil() == null
                ? Blocker.NONE
                : new Blocker(ConsoleMessages.QUERIES_SLOWED.with(), state.slowedUntil());
    }
}
