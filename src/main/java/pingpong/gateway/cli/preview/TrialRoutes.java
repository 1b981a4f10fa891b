package pingpong.gateway.cli.preview;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.routes.RouteFiles;
import pingpong.gateway.settings.routes.RouteFolder;
import pingpong.gateway.settings.routes.RouteLoader;

/** Starts gateway-dispatch and the routes that the router can call, which are those from {@code direct:}. */
record TrialRoutes(DefaultCamelContext camel, SkippedCalls skipped) {

    private static final String DISPATCH = "core/dispatch.yaml";

    void start(RouteFolder folder) throws Exception {
        camel.start();
        Map<String, String> core = RouteFiles.core(true);
        RouteLoader.load(camel, Map.of(DISPATCH, requireNonNull(core.remove(DISPATCH))));
        List<RouteDefinition> coreRoutes = read(core);

        Map<String, String> files = new TreeMap<>(folder.files());
        files.replaceAll((name, text) -> WithoutBeans.of(text));
        List<RouteDefinition> routes = read(files);
        routes.addAll(read(RouteLoader.standIns(camel, files.keySet(), routes)));

        Set<String> taken = new HashSet<>();
        for (RouteDefinition route : routes) {
            String from = RouteLoader.consumed(camel, route);
            if (from.startsWith("direct:")) {
                taken.add(from);
                start(route, from);
            }
        }
        for (RouteDefinition route : coreRoutes) {
            String from = RouteLoader.consumed(camel, route);
            if (from.startsWith("direct:") && !taken.contains(from)) {
                skip(from, "calls " + from);
            }
        }
        skipped.take();
    }

    /** Starts none of them. */
    private List<RouteDefinition> read(Map<String, String> files) throws Exception {
        List<RouteDefinition> routes = new ArrayList<>();
        camel.setRouteFilter(route -> {
            routes.add(route);
            return false;
        });
        try {
            RouteLoader.load(camel, files);
        } finally {
            camel.setRouteFilter(null);
        }
        return routes;
    }

    /** One that needs a bean cannot be built here, which matters only if a result gets to it. */
    private void start(RouteDefinition route, String from) throws Exception {
        try {
            camel.addRouteDefinition(route);
        } catch (Exception e) {
            camel.removeRouteDefinition(route);
            skip(from, "needs " + from + ", which a preview cannot build (" + Text.cause(e) + ")");
        }
    }

    private void skip(String from, String what) throws Exception {
        SkippedComponent instead = new SkippedComponent(skipped.inPlaceOf(what));
        instead.setCamelContext(camel);
        camel.addRouteDefinition(new RouteDefinition(from).to(instead.createEndpoint("skipped:" + from)));
    }
}
