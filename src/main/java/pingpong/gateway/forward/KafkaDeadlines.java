package pingpong.gateway.forward;

import static org.apache.camel.model.ProcessorDefinitionHelper.filterTypeInOutputs;

import java.time.Duration;
import java.util.function.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Route;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.ToDefinition;
import org.apache.camel.model.ToDynamicDefinition;
import org.apache.camel.spi.EndpointStrategy;
import org.apache.camel.support.LifecycleStrategySupport;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;
import pingpong.gateway.handler.HandlerEndpoint;

/**
 * Makes Kafka give a record up before the attempt's deadline, so that an abandoned send does not land later. A handler's
 * step carries the deadline in its address. It is thereby an endpoint of its own, which no application's route shares.
 */
final class KafkaDeadlines extends LifecycleStrategySupport implements EndpointStrategy {
    private static final String PROPERTY = "gatewayDeadline";

    public static String option(Duration deadline) {
        return "additionalProperties." + PROPERTY + "=" + deadline.toMillis();
    }

    /** Camel calls this before it builds the route's steps. */
    @Override
    public void onRouteContextCreate(Route route) {
        if (route.getEndpoint() instanceof HandlerEndpoint handler
                && route.getRoute() instanceof RouteDefinition steps) {
            filterTypeInOutputs(steps.getOutputs(), ToDefinition.class)
                    .forEach(to -> addDeadline(handler, to.getUri(), to::setUri));
            filterTypeInOutputs(steps.getOutputs(), ToDynamicDefinition.class)
                    .forEach(to -> addDeadline(handler, to.getUri(), to::setUri));
        }
    }

    @Override
    public Endpoint registerEndpoint(String uri, Endpoint endpoint) {
        // By name, because an embedding application need not have Kafka's classes.
        if (endpoint.getClass().getName().equals("org.apache.camel.component.kafka.KafkaEndpoint")) {
            Timeouts.shorten(endpoint);
        }
        return endpoint;
    }

    private static void addDeadline(HandlerEndpoint handler, @Nullable String written, Consumer<String> replace) {
        if (written == null || written.contains(PROPERTY)) {
            return;
        }
        String uri;
        try {
            uri = handler.getCamelContext().resolvePropertyPlaceholders(written);
        } catch (IllegalArgumentException unresolved) {
            // Camel reports that itself, unless the step is disabled.
            return;
        }
        if (uri != null && uri.startsWith("kafka:")) {
            replace.accept(written + (uri.contains("?") ? "&" : "?") + option(handler.deadline()));
        }
    }

    private static final class Timeouts {
        /** The wait for the topic and the delivery follow each other. A request and the lingering are part of the delivery. */
        static void shorten(Endpoint endpoint) {
            KafkaConfiguration kafka = ((KafkaEndpoint) endpoint).getConfiguration();
            Object deadline = kafka.getAdditionalProperties().remove(PROPERTY);
            if (deadline != null) {
                long millis = DurationStyle.detectAndParse(deadline.toString()).toMillis();
                int delivery = (int) Math.min(kafka.getDeliveryTimeoutMs(), millis / 2);
                kafka.setMaxBlockMs((int) Math.min(kafka.getMaxBlockMs(), millis / 3));
                kafka.setDeliveryTimeoutMs(delivery);
                kafka.setRequestTimeoutMs(Math.min(kafka.getRequestTimeoutMs(), delivery * 2 / 3));
                kafka.setLingerMs(Math.min(kafka.getLingerMs(), delivery / 3));
            }
        }
    }
}
