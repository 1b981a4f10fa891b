package pingpong.gateway.dispatch;

import java.util.Set;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.handler.ChosenHandlers;
import pingpong.gateway.order.Results;
import pingpong.gateway.routes.Exchanges;
import pingpong.gateway.text.Text;

/** Sends a notification through the route gateway-dispatch. Whatever goes wrong in the router rolls the batch back. */
record DispatchRoute(
        Consumer route, Results results, ResultMessage messages, RouterDeadline deadline, JudgingFailures failures) {
    /** @param queued null unless it is a new result */
    record Dispatched(Decision decision, Judged.@Nullable Queued queued) {}

    Dispatched run(Reading.Read reading, OrderFile file, Judge.Circumstances circumstances, KeysOfBatch keys) {
        JudgeNotification notification = new JudgeNotification(reading, file, circumstances, results, keys, messages);
        Exchange exchange = route.getEndpoint().createExchange();
        notification.attachTo(exchange);
        ChosenHandlers chosen = new ChosenHandlers(exchange);
        // Keeps every step on this thread, which has the transaction.
        exchange.getExchangeExtension().setTransacted(true);

        Exception thrown;
        boolean late;
        deadline.begin(reading.arrival(), exchange);
        try {
            thrown = Exchanges.run(route.getProcessor(), exchange);
        } finally {
            late = deadline.end();
        }
        Set<String> handlers = chosen.close();

        Decision decision = notification.decision();
        // A failure that the router has handled counts too: it may have cut the choosing short.
        Throwable failure =
                thrown != null ? thrown : exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Throwable.class);
        if (decision == null) {
            throw new IllegalStateException("The route gateway-dispatch did not check it", failure);
        }
        boolean isNew = decision instanceof Decision.NewResult;
        if (late && isNew) {
            throw failures.blameRouter(reading.arrival(), RouterDeadline.TOO_LATE);
        }
        if (failure != null) {
            throw failures.blameRouter(reading.arrival(), "The router failed: " + Text.cause(failure));
        }
        if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            throw failures.blameRouter(reading.arrival(), "The router asked for a rollback");
        }
        if (isNew && handlers.isEmpty()) {
            throw failures.blameRouter(reading.arrival(), "The router chose no handler");
        }
        return new Dispatched(decision, isNew ? notification.queuedFor(handlers) : null);
    }
}
