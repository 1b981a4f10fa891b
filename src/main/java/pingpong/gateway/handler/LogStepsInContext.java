package pingpong.gateway.handler;

import org.apache.camel.AsyncCallback;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.model.LogDefinition;
import org.apache.camel.model.ToDefinition;
import org.apache.camel.spi.InterceptStrategy;
import org.apache.camel.support.AsyncProcessorConverterHelper;
import org.apache.camel.support.processor.DelegateAsyncProcessor;
import org.jspecify.annotations.Nullable;

/** Gives a {@code log} step its attempt's context, also after a delay, a broker or a parallel step has changed threads. */
final class LogStepsInContext implements InterceptStrategy {
    @Override
    public Processor wrapProcessorInInterceptors(
            CamelContext camel, NamedNode step, Processor target, @Nullable Processor next) {
        boolean logs = step instanceof LogDefinition
                || (step instanceof ToDefinition to
                        && String.valueOf(to.getEndpointUri()).startsWith("log:"));
        // Camel logs a warning for each step that an interceptor returns as a plain Processor.
        return logs ? new InContext(target) : AsyncProcessorConverterHelper.convert(target);
    }

    private static final class InContext extends DelegateAsyncProcessor {
        InContext(Processor step) {
            super(step);
        }

        @Override
        public boolean process(Exchange exchange, AsyncCallback callback) {
            LogContext context = LogContext.on(exchange);
            if (context == null) {
                return super.process(exchange, callback);
            }
            // Both kinds of step end on the thread that calls them.
            context.around(() -> super.process(exchange, done -> {}));
            callback.done(true);
            return true;
        }
    }
}
