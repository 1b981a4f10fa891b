package pingpong.gateway.settings.routes;

import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.RuntimeCamelException;
import org.jspecify.annotations.Nullable;

/** A route may throw its failure or leave it on the exchange. These make the two one. */
public final class Exchanges {
    private Exchanges() {}

    /** Runs the steps on this thread, and returns their failure, if any. */
    public static @Nullable Exception run(Processor steps, Exchange exchange) {
        try {
            steps.process(exchange);
            return exchange.getException();
        } catch (Exception e) {
            return e;
        }
    }

    public static void rethrow(@Nullable Exception failure) {
        if (failure != null) {
            throw RuntimeCamelException.wrapRuntimeException(failure);
        }
    }
}
