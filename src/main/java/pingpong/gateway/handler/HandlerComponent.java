package pingpong.gateway.handler;

import java.util.Map;
import java.util.function.BiFunction;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultComponent;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.InvalidSettings;

/** {@code handler:name}. Sending to it queues a result; consuming from it delivers that queue. */
public final class HandlerComponent extends DefaultComponent {
    private final Environment environment;
    private final BiFunction<HandlerEndpoint, Processor, Consumer> consumers;

    /** Creating an endpoint touches no database, so routes can be checked with consumers that do nothing. */
    public HandlerComponent(Environment environment, BiFunction<HandlerEndpoint, Processor, Consumer> consumers) {
        this.environment = environment;
        this.consumers = consumers;
    }

    @Override
    protected Endpoint createEndpoint(String uri, String name, Map<String, Object> options) {
        InvalidSettings.require(
                HandlerNames.isValid(name),
                "A handler's name is up to 60 letters, digits, dots, hyphens and underscores, not '" + name + "'");
        HandlerSettings settings = HandlerOptions.over(environment, options);
        options.clear();
        return new HandlerEndpoint(uri, this, name, settings);
    }

    Consumer consumer(HandlerEndpoint endpoint, Processor route) {
        return consumers.apply(endpoint, route);
    }
}
