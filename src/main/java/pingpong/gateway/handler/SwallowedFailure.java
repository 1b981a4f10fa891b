package pingpong.gateway.handler;

import java.util.concurrent.atomic.AtomicReference;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.SafeCopyProperty;
import org.jspecify.annotations.Nullable;

/**
 * The first failure that an error handler took off an attempt's exchange, or off a copy of it such as a split makes. It
 * is no ordinary property, so that a route's removeProperties leaves it.
 */
final class SwallowedFailure implements SafeCopyProperty {
    private static final String PROPERTY = "gatewaySwallowedFailure";

    private final AtomicReference<@Nullable Exception> first = new AtomicReference<>();

    /** Null on the exchange of a route that no handler has called. */
    static @Nullable SwallowedFailure on(Exchange exchange) {
        return exchange.getExchangeExtension().getSafeCopyProperty(PROPERTY, SwallowedFailure.class);
    }

    /** Notes the failure that an error handler is about to swallow, unless the attempt does not wait for this copy. */
    static void note(Exchange exchange) {
        SwallowedFailure swallowed = on(exchange);
        if (swallowed != null
                && exchange.getFromEndpoint() instanceof HandlerEndpoint
                && exchange.getProperty(ExchangePropertyKey.ON_COMPLETION) == null) {
            swallowed.first.compareAndSet(null, caught(exchange));
        }
    }

    void attachTo(Exchange exchange) {
        exchange.getExchangeExtension().setSafeCopyProperty(PROPERTY, this);
    }

    /** @param ended the attempt's own exchange, which also tells of a failure in a seda: route that it waited for */
    @Nullable
    Exception after(Exchange ended) {
        Exception noted = first.get();
        boolean handled = Boolean.TRUE.equals(ended.getExchangeExtension().getErrorHandlerHandled());
        return noted == null && handled ? caught(ended) : noted;
    }

    @Override
    public SafeCopyProperty safeCopy() {
        return this;
    }

    private static Exception caught(Exchange exchange) {
        Exception caught = exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Exception.class);
        return caught != null ? caught : new IllegalStateException("An error handler has swallowed a failure");
    }
}
