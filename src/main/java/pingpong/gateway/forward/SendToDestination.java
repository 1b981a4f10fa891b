package pingpong.gateway.forward;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.camel.CamelContext;
import org.apache.camel.CamelContextAware;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.camel.support.LazyStartProducer;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.handler.CallLimits;
import pingpong.gateway.settings.routes.Exchanges;

/**
 * Stands in for a {@code to} step, whose failures would quote the whole address and whose reply would replace the
 * result. It starts and stops with its route.
 */
final class SendToDestination extends ServiceSupport implements Processor, CamelContextAware {
    private final Destination destination;
    private final SignWebhook signer;

    /** An endpoint's time-outs are fixed, so handlers with different deadlines cannot share one. */
    private final Map<Duration, LazyStartProducer> producers = new ConcurrentHashMap<>();

    private @Nullable CamelContext camel;

    SendToDestination(Destination destination, SignWebhook signer) {
        this.destination = destination;
        this.signer = signer;
    }

    @Override
    public void process(Exchange exchange) throws Exception {
        Message result = exchange.getMessage().copy();
        Object charset = exchange.getProperty(ExchangePropertyKey.CHARSET_NAME);
        destination.address(exchange.getMessage());

        Exception failure = send(exchange);

        Message next = exchange.getMessage();
        destination.forget(next);
        next.setBody(result.getBody());
        next.getHeaders().putAll(result.getHeaders());
        signer.removeSignature(next);
        exchange.setProperty(ExchangePropertyKey.CHARSET_NAME, charset);
        exchange.setException(null);
        if (failure instanceof HttpOperationFailedException http) {
            throw new HttpOperationFailedException(
                    destination.toString(),
                    http.getStatusCode(),
                    http.getStatusText(),
                    null,
                    http.getResponseHeaders(),
                    Objects.toString(exchange.getProperty(LimitedHttpCall.REFUSAL), ""));
        }
        if (failure != null) {
            throw failure;
        }
    }

    private @Nullable Exception send(Exchange exchange) {
        CallLimits limits = CallLimits.of(exchange);
        if (limits != null) {
            return Exchanges.run(producer(limits.deadline()), exchange);
        }
        // The caller is no handler, as when alerts are forwarded.
        CallLimits.setForOneCall(exchange, destination.deadline());
        Exception failure = send(exchange);
        CallLimits.remove(exchange);
        return failure;
    }

    /** It connects lazily, so that a broker that is away keeps no notification from being acknowledged. */
    private LazyStartProducer producer(Duration deadline) {
        return producers.computeIfAbsent(deadline, unused -> {
            LazyStartProducer lazy =
                    new LazyStartProducer(destination.within(deadline).endpoint(requireNonNull(camel)));
            ServiceHelper.startService(lazy.getEndpoint(), lazy);
            return lazy;
        });
    }

    /** A fault in the setting shows here, and not at the first delivery. */
    @Override
    protected void doStart() {
        producer(destination.deadline());
    }

    @Override
    protected void doStop() {
        ServiceHelper.stopService(producers.values());
        producers.clear();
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
