package pingpong.gateway.server.reload;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.RouteConfigurationDefinition;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.spi.ResourceAware;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.server.check.RouteCheck;
import pingpong.gateway.settings.routes.RouteLoader;

/** Replaces the routes of the edited files, and puts the old ones back if a new one does not start. */
final class SwapRoutes {
    private static final String DISPATCH = "gateway-dispatch";

    private final ModelCamelContext camel;
    private final RouteLoader loader;
    private final Map<String, String> old;
    private final Map<String, String> wanted;
    private final Set<String> edited = new TreeSet<>();
    private final Set<String> swapped = new TreeSet<>();

    SwapRoutes(CamelContext camel, RouteLoader loader, Map<String, String> wanted) {
        this.camel = (ModelCamelContext) camel;
        this.loader = loader;
        this.old = loader.running();
        this.wanted = wanted;
        swapped.addAll(old.keySet());
        swapped.addAll(wanted.keySet());
        swapped.stream()
                .filter(name -> !Objects.equals(old.get(name), wanted.get(name)))
                .forEach(edited::add);
        if (Stream.of(old, wanted)
                .flatMap(files -> only(edited, files).values().stream())
                .noneMatch(RouteCheck::isShared)) {
            swapped.retainAll(edited);
        }
    }

    Set<String> edited() {
        return edited;
    }

    /** Null if the new routes run; otherwise why not. */
    @Nullable
    String run() throws Exception {
        // Judging goes on while handlers finish their attempts, which may take until their deadline.
        for (RouteDefinition route : routes()) {
            if (!RouteLoader.consumed(camel, route).startsWith("direct:")) {
                camel.getRouteController().stopRoute(route.getId());
            }
        }
        // A result must not meet half a router, nor be held by one router under the other's fingerprint.
        boolean judging = camel.getRouteController().getRouteStatus(DISPATCH).isStarted();
        if (judging) {
            camel.getRouteController().stopRoute(DISPATCH);
        }
        try {
            String failure = replaceWith(wanted);
            if (failure == null) {
                loader.markRunning(wanted);
                return null;
            }
            return restore(failure);
        } finally {
            if (judging) {
                camel.getRouteController().startRoute(DISPATCH);
            }
        }
    }

    private String restore(String failure) throws Exception {
        String again = replaceWith(old);
        if (again == null) {
            return failure;
        }
        remove();
        Map<String, String> left = new TreeMap<>(old);
        left.keySet().removeAll(swapped);
        loader.markRunning(left);
        return failure + " | The earlier routes did not start again either, and are stopped until the next edit: "
                + again;
    }

    private @Nullable String replaceWith(Map<String, String> files) {
        try {
            remove();
            RouteLoader.load(camel, only(swapped, files));
            return null;
        } catch (Exception | LinkageError e) {
            return Text.cause(e);
        }
    }

    private void remove() throws Exception {
        for (RouteDefinition route : routes()) {
            camel.removeRouteDefinition(route);
        }
        for (RouteConfigurationDefinition configuration : swapped(camel.getRouteConfigurationDefinitions())) {
            camel.removeRouteConfiguration(configuration);
        }
        camel.removeRouteTemplateDefinitions(swapped(camel.getRouteTemplateDefinitions()));
    }

    private List<RouteDefinition> routes() {
        return swapped(camel.getRouteDefinitions());
    }

    private <T extends ResourceAware> List<T> swapped(List<T> definitions) {
        return definitions.stream()
                .filter(definition -> RouteLoader.isFrom(definition, swapped))
                .toList();
    }

    private static Map<String, String> only(Set<String> names, Map<String, String> files) {
        Map<String, String> some = new TreeMap<>(files);
        some.keySet().retainAll(names);
        return some;
    }
}
