package pingpong.gateway.cli.preview;

import java.util.Map;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.support.DefaultProducer;

/** Takes the place of a component that would reach outside the process. */
final class SkippedComponent extends DefaultComponent {

    private final Processor instead;

    SkippedComponent(Processor instead) {
        this.instead = instead;
        // Camel would set the options of the real component, which it finds by name.
        setAutowiredEnabled(false);
    }

    @Override
    protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> options) {
        options.clear();
        return new DefaultEndpoint(uri, this) {
            @Override
            public Producer createProducer() {
                return new DefaultProducer(this) {
                    @Override
                    public void process(Exchange exchange) throws Exception {
                        instead.process(exchange);
                    }
                };
            }

            @Override
            public Consumer createConsumer(Processor route) {
                throw new UnsupportedOperationException("A preview consumes nothing");
            }
        };
    }
}
