package pingpong.gateway.handler;

import java.util.List;
import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.ToDefinition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.routes.DirectRoutes;

/** The direct: routes that a handler sends to. While one is missing or stopped, an attempt could only be wasted. */
final class RequiredRoutes {
    private static final Logger log = LoggerFactory.getLogger(RequiredRoutes.class);

    private final String handler;
    private final CamelContext camel;
    private final List<String> names;
    private Optional<Message> missing = Optional.empty();

    public RequiredRoutes(String handler, Route route) {
        this.handler = handler;
        this.camel = route.getCamelContext();
        this.names = ProcessorDefinitionHelper.filterTypeInOutputs(
                        ((ModelCamelContext) camel)
                                .getRouteDefinition(route.getId())
                                .getOutputs(),
                        ToDefinition.class)
                .stream()
                .filter(to -> !"true".equals(to.getDisabled()))
                .map(to -> String.valueOf(to.getEndpointUri()))
                .filter(uri -> uri.startsWith("direct:") && !uri.contains("{{"))
                .map(uri -> uri.replaceAll("^direct:/*|\\?.*", ""))
                .toList();
    }

    public boolean areRunning() {
        if (!camel.isStarted()) {
            return false;
        }
        Optional<Message> now = whatIsMissing();
        if (!now.equals(missing)) {
            missing = now;
            now.ifPresent(why -> log.warn("Results for the handler {} wait: {}", handler, why));
        }
        return now.isEmpty();
    }

    Optional<Message> whatIsMissing() {
        return names.stream()
                .filter(name -> !DirectRoutes.isRunning(camel, name))
                .findFirst()
                .map(name -> name.equals("forward") && !DirectRoutes.isDefined(camel, name)
                        ? HandlerMessages.HANDLER_HAS_NO_DESTINATION.with()
                        : HandlerMessages.DIRECT_ROUTE_MISSING.with(name));
    }
}
