package pingpong.gateway.handler;

import org.apache.camel.AsyncCallback;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.model.ExpressionSubElementDefinition;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.OnExceptionDefinition;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.WireTapDefinition;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.spi.InterceptStrategy;
import org.apache.camel.support.AsyncProcessorConverterHelper;
import org.apache.camel.support.EventNotifierSupport;
import org.apache.camel.support.LifecycleStrategySupport;
import org.apache.camel.support.processor.DelegateAsyncProcessor;
import org.jspecify.annotations.Nullable;

/**
 * Tells an attempt when onException or a dead letter channel swallows one of its failures. Both work as before, for a
 * handler and for any other route. A failure that doCatch, a redelivery or a failover deals with never gets this far.
 */
final class WatchErrorHandlers extends LifecycleStrategySupport implements InterceptStrategy {
    static void addTo(CamelContext camel) {
        WatchErrorHandlers watch = new WatchErrorHandlers();
        camel.addLifecycleStrategy(watch);
        camel.getCamelContextExtension().addInterceptStrategy(watch);
        camel.getManagementStrategy().addEventNotifier(new DeadLetters());
    }

    /** Camel has no event for an onException without steps, but it always asks these predicates. */
    @Override
    public void onRouteContextCreate(Route route) {
        if (route.getRoute() instanceof RouteDefinition definition) {
            for (ProcessorDefinition<?> step : definition.getOutputs()) {
                if (step instanceof OnExceptionDefinition rule) {
                    CamelContext camel = route.getCamelContext();
                    rule.setHandledPolicy(watched(rule.getHandledPolicy(), rule.getHandled(), camel));
                    rule.setContinuedPolicy(watched(rule.getContinuedPolicy(), rule.getContinued(), camel));
                }
            }
        }
    }

    @Override
    public Processor wrapProcessorInInterceptors(
            CamelContext camel, NamedNode step, Processor target, @Nullable Processor next) {
        return step instanceof WireTapDefinition<?>
                ? new Unwatched(target)
                : AsyncProcessorConverterHelper.convert(target);
    }

    private static @Nullable Predicate watched(
            @Nullable Predicate policy, @Nullable ExpressionSubElementDefinition written, CamelContext camel) {
        Predicate swallows = policy == null && written != null
                ? ((ModelCamelContext) camel).createPredicate(written.getExpressionType())
                : policy;
        // Several routes may share one definition.
        return swallows == null || swallows instanceof Watched ? swallows : new Watched(swallows);
    }

    private record Watched(Predicate swallows) implements Predicate {
        @Override
        public void init(CamelContext camel) {
            swallows.init(camel);
        }

        @Override
        public boolean matches(Exchange exchange) {
            boolean matches = swallows.matches(exchange);
            if (matches) {
                SwallowedFailure.note(exchange);
            }
            return matches;
        }
    }

    private static final class DeadLetters extends EventNotifierSupport {
        /** Camel then creates none of the events that every exchange would have. */
        DeadLetters() {
            setIgnoreExchangeCreatedEvent(true);
            setIgnoreExchangeCompletedEvent(true);
            setIgnoreExchangeSendingEvents(true);
            setIgnoreExchangeSentEvents(true);
            setIgnoreStepEvents(true);
        }

        @Override
        public void notify(CamelEvent event) {
            if (event instanceof CamelEvent.ExchangeFailureHandlingEvent failure && failure.isDeadLetterChannel()) {
                SwallowedFailure.note(failure.getExchange());
            }
        }
    }

    /** The attempt does not wait for a wire tap's copy, so that copy's failure must not decide it by chance. */
    private static final class Unwatched extends DelegateAsyncProcessor {
        Unwatched(Processor wireTap) {
            super(wireTap);
        }

        @Override
        public boolean process(Exchange exchange, AsyncCallback callback) {
            SwallowedFailure own = SwallowedFailure.on(exchange);
            if (own == null) {
                return super.process(exchange, callback);
            }
            new SwallowedFailure().attachTo(exchange);
            return super.process(exchange, done -> {
                own.attachTo(exchange);
                callback.done(done);
            });
        }
    }
}
