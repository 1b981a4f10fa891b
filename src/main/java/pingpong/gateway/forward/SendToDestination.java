package pingpong.gateway.forward;

import static java.util.Objects.requireNonNull;

import org.apache.camel.CamelContext;
import org.apache.camel.CamelContextAware;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.camel.support.LazyStartProducer;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.routes.Exchanges;

/** Stands in for a {@code to} step, whose failures would quote the whole address. It starts and stops with its route. */
final class SendToDestination extends ServiceSupport implements Processor, CamelContextAware {
    private final Destination destination;
    private @Nullable CamelContext camel;
    private volatile @Nullable LazyStartProducer producer;

    SendToDestination(Destination destination) {
        this.destination = destination;
    }

    @Override
    public void process(Exchange exchange) throws Exception {
        destination.address(exchange.getMessage());
        Exception failure = Exchanges.run(requireNonNull(producer), exchange);
        destination.forget(exchange.getMessage());
        exchange.setException(null);
        if (failure instanceof HttpOperationFailedException http) {
            throw new HttpOperationFailedException(
                    destination.toString(),
                    http.getStatusCode(),
                    http.getStatusText(),
                    null,
                    http.getResponseHeaders(),
                    http.getResponseBody());
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Lazily, so that a broker that is away keeps no notification from being acknowledged. */
    @Override
    protected void doStart() {
        LazyStartProducer lazy = new LazyStartProducer(destination.endpoint(requireNonNull(camel)));
        ServiceHelper.startService(lazy.getEndpoint(), lazy);
        producer = lazy;
    }

    @Override
    protected void doStop() {
        ServiceHelper.stopService(producer);
    }

    @Override
    public @Nullable CamelContext getCamelContext() {
        return camel;
    }

    @Override
    public void setCamelContext(CamelContext camel) {
        this.camel = camel;
    }
}
