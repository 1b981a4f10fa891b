package pingpong.gateway.settings.routes;

import org.apache.camel.CamelContext;
import org.apache.camel.model.ModelLifecycleStrategySupport;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.errorhandler.DefaultErrorHandlerDefinition;

/**
 * Keeps Camel's default error handler from logging a stack trace and the message's history for each failed attempt of
 * a route that the gateway calls: the gateway logs one line of its own. The error handler stays otherwise as it is, so
 * onException works.
 */
final class QuietFailures extends ModelLifecycleStrategySupport {
    private final CamelContext camel;

    QuietFailures(CamelContext camel) {
        this.camel = camel;
    }

    @Override
    public void onAddRouteDefinition(RouteDefinition route) {
        if (!route.isErrorHandlerFactorySet() && route.getErrorHandlerRef() == null && isCalled(route)) {
            route.setErrorHandlerFactory(
                    new DefaultErrorHandlerDefinition().logExhausted(false).logExhaustedMessageHistory(false));
        }
    }

    private boolean isCalled(RouteDefinition route) {
        return RouteLoader.consumed(camel, route).matches("(handler|direct):.*");
    }
}
