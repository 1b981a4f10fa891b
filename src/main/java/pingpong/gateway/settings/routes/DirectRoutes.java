package pingpong.gateway.settings.routes;

import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.support.service.ServiceHelper;

/** Asks after a route that begins at {@code direct:name}, such as one that the user may or may not have written. */
public final class DirectRoutes {
    private DirectRoutes() {}

    public static boolean isDefined(CamelContext camel, String name) {
        return find(camel, name).isPresent();
    }

    public static boolean isRunning(CamelContext camel, String name) {
        return find(camel, name)
                .filter(route -> ServiceHelper.isStarted(route.getConsumer()))
                .isPresent();
    }

    private static Optional<Route> find(CamelContext camel, String name) {
        String uri = "direct://" + name;
        return camel.getRoutes().stream()
                .filter(route -> uri.equals(route.getEndpoint().getEndpointBaseUri()))
                .findFirst();
    }
}
