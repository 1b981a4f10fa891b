package pingpong.gateway.dispatch.engine;

import java.util.Map;
import java.util.function.BiFunction;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.DefaultEndpoint;

/** The endpoint that the dispatch route begins at, so that stopping that route pauses judging. */
final class InboxComponent extends DefaultComponent {
    private final BiFunction<Endpoint, Processor, Consumer> consumers;

    InboxComponent(BiFunction<Endpoint, Processor, Consumer> consumers) {
        this.consumers = consumers;
    }

    @Override
    protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> options) {
        return new DefaultEndpoint(uri, this) {
            @Override
            public Producer createProducer() {
                throw new UnsupportedOperationException(
                        "Only verified notifications and query answers enter the inbox");
            }

            @Override
            public Consumer createConsumer(Processor route) {
                return consumers.apply(this, route);
            }
        };
    }
}
