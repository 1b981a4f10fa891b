package pingpong.gateway.database.node;

import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.ServiceStatus;
import pingpong.gateway.settings.routes.RouteLoader;

/** The gateway's routes that should run on this node and do not. An embedding application's others are its own affair. */
final class StoppedRoutes {
    private StoppedRoutes() {}

    /** None while the node starts or stops. */
    static List<String> in(CamelContext camel) {
        if (!camel.isStarted()) {
            return List.of();
        }
        return camel.getRoutes().stream()
                .filter(route -> route.getEndpoint()
                                .getEndpointUri()
                                .matches("(?s)handler:.*|direct://(alert|lookup-order|access-token)")
                        || (RouteLoader.hasLoaded(route) && !Boolean.FALSE.equals(route.isAutoStartup())))
                .map(Route::getId)
                .filter(id -> camel.getRouteController().getRouteStatus(id) != ServiceStatus.Started)
                .sorted()
                .toList();
    }
}
