package pingpong.gateway.handler;

import java.time.Duration;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.support.DefaultProducer;

public final class HandlerEndpoint extends DefaultEndpoint {
    private final HandlerComponent component;
    private final String name;
    private final HandlerSettings settings;

    HandlerEndpoint(String uri, HandlerComponent component, String name, HandlerSettings settings) {
        super(uri, component);
        this.component = component;
        this.name = name;
        this.settings = settings;
    }

    public String name() {
        return name;
    }

    /** How long an attempt may take. */
    public Duration deadline() {
        return settings.deadline();
    }

    HandlerSettings settings() {
        return settings;
    }

    @Override
    public Producer createProducer() {
        return new DefaultProducer(this) {
            @Override
            public void process(Exchange exchange) {
                ChosenHandlers.add(exchange, name);
            }
        };
    }

    @Override
    public Consumer createConsumer(Processor route) {
        return component.consumer(this, route);
    }
}
