package pingpong.gateway.handler;

import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.support.service.ServiceHelper;
import pingpong.gateway.problem.text.Message;

/** Why this node makes no attempts for a handler, other than a pause. */
public final class HandlerDiagnosis {
    private final CamelContext camel;

    public HandlerDiagnosis(CamelContext camel) {
        this.camel = camel;
    }

    public Optional<Message> whyNoAttempts(String handler) {
        Route route = routeOf(handler).orElse(null);
        if (route == null) {
            return Optional.of(HandlerMessages.HANDLER_HAS_NO_ROUTE.with(handler));
        }
        if (!ServiceHelper.isStarted(route.getConsumer())) {
            return Optional.of(HandlerMessages.HANDLER_ROUTE_STOPPED.with(route.getId()));
        }
        return new RequiredRoutes(handler, route).whatIsMissing();
    }

    boolean hasRoute(String handler) {
        return routeOf(handler).isPresent();
    }

    private Optional<Route> routeOf(String handler) {
        return camel.getRoutes().stream()
                .filter(each -> each.getEndpoint() instanceof HandlerEndpoint endpoint
                        && endpoint.name().equals(handler))
                .findFirst();
    }
}
