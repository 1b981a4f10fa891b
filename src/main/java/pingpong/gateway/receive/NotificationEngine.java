package pingpong.gateway.receive;

import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.component.platform.http.PlatformHttpComponent;
import org.apache.camel.component.platform.http.PlatformHttpEndpoint;
import org.apache.camel.component.platform.http.spi.PlatformHttpConsumer;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.routes.Exchanges;
import pingpong.gateway.signature.SignedRequest;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/**
 * Runs the receive route on the request's own thread. Spring Boot's engine for platform-http would merge query
 * parameters into the headers, echo headers in the answer, and be the engine of an embedding application's routes too.
 */
final class NotificationEngine {
    /** The property with the {@link System#nanoTime()} from which the sender has been waiting. */
    static final String ARRIVED_AT = "arrivedAt";

    private volatile @Nullable RouteConsumer running;

    PlatformHttpComponent component() {
        PlatformHttpComponent component = new PlatformHttpComponent();
        component.setAutowiredEnabled(false);
        component.setEngine(RouteConsumer::new);
        return component;
    }

    /** Whatever keeps the route from giving an answer of its own, the sender is told to try again. */
    Answer answer(SignedRequest request, long arrivedAt, Consumer<Refused> refusals) {
        RouteConsumer consumer = running;
        if (consumer == null) {
            return unavailable(
                    refusals,
                    ReceiveMessages.RECEIVE_ROUTE_STOPPED.with(),
                    ReceiveMessages.RECEIVE_ROUTE_STOPPED_REMEDY.with());
        }
        Exchange exchange = consumer.getEndpoint().createExchange();
        exchange.getMessage().setBody(request);
        exchange.setProperty(ARRIVED_AT, arrivedAt);
        Exception failure = Exchanges.run(consumer.getProcessor(), exchange);
        Integer status = exchange.getMessage().getHeader(Exchange.HTTP_RESPONSE_CODE, Integer.class);
        if (failure == null && status != null && exchange.getMessage().getBody() instanceof String json) {
            return new Answer(status, json);
        }
        return unavailable(
                refusals,
                failure != null ? ExceptionMessages.cause(failure) : ReceiveMessages.ROUTE_GAVE_NO_ANSWER.with(),
                ReceiveMessages.NOT_STORED_REMEDY.with());
    }

    private static Answer unavailable(Consumer<Refused> refusals, Message cause, Message remedy) {
        refusals.accept(new Refused(Reason.NOT_STORED, cause, remedy));
        return Answer.UNAVAILABLE;
    }

    private final class RouteConsumer extends DefaultConsumer implements PlatformHttpConsumer {
        RouteConsumer(PlatformHttpEndpoint endpoint, Processor processor) {
            super(endpoint, processor);
        }

        @Override
        public PlatformHttpEndpoint getEndpoint() {
            return (PlatformHttpEndpoint) super.getEndpoint();
        }

        @Override
        protected void doStart() throws Exception {
            super.doStart();
            running = this;
        }

        @Override
        protected void doStop() throws Exception {
            running = null;
            super.doStop();
        }
    }
}
