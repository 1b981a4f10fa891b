package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.RuntimeCamelException;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Judge;
import pingpong.gateway.dispatch.rules.Release;
import pingpong.gateway.handler.ChosenHandlers;
import pingpong.gateway.order.Results;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.routes.Exchanges;

/** Sends a notification through the route gateway-dispatch. If the router fails on it, it is held, and the others go on. */
record DispatchRoute(
        Consumer route, Results results, ResultMessage messages, RouterDeadline deadline, RecentFailures failures) {
    /** @param queued null unless it is a new result */
    record Dispatched(Decision decision, NewOutcome.@Nullable Queued queued) {}

    /** A first failure may be a passing one, so the router gets a second try. */
    Dispatched run(DispatchExchange.Subject subject, List<Release> releases, boolean mayLookUp, Instant now) {
        long id = subject.facts().id();
        for (int tries = 1; ; tries++) {
            Message failed = deadline.hasPassed() ? RouterDeadline.TOO_LATE : failures.ofRouter(id);
            Exchange exchange = route.getEndpoint().createExchange();
            DispatchExchange pass = new DispatchExchange(
                    exchange, subject, new Judge.Circumstances(releases, mayLookUp, failed, now), results, messages);
            ChosenHandlers chosen = new ChosenHandlers(exchange);
            Throwable thrown = process(exchange, id, pass);
            Set<String> handlers = chosen.close();
            Decision decision = pass.decision();
            if (decision == null) {
                throw RuntimeCamelException.wrapRuntimeException(requireNonNullElse(
                        thrown, new IllegalStateException("The route gateway-dispatch did not check it")));
            }
            if (!pass.reachedRouter()) {
                return new Dispatched(decision, null);
            }
            Message failure = routerFailure(exchange, thrown, handlers);
            if (failure == null) {
                return new Dispatched(decision, pass.queuedFor(handlers));
            }
            pass.giveKeyBack();
            if (tries > 1 || deadline.hasPassed()) {
                failures.blameRouter(id, failure);
            }
        }
    }

    private @Nullable Throwable process(Exchange exchange, long id, DispatchExchange pass) {
        // Keeps every step on this thread, which has the transaction.
        exchange.getExchangeExtension().setTransacted(true);
        Exception thrown;
        deadline.begin(id, exchange);
        try {
            thrown = Exchanges.run(route.getProcessor(), exchange);
        } finally {
            deadline.end(pass.reachedRouter());
        }
        // A failure that the router has handled counts too: it may have cut the choosing short.
        return thrown != null ? thrown : exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Throwable.class);
    }

    private @Nullable Message routerFailure(Exchange exchange, @Nullable Throwable thrown, Set<String> handlers) {
        if (deadline.hasPassed()) {
            return RouterDeadline.TOO_LATE;
        }
        if (thrown != null) {
            return DispatchMessages.ROUTER_FAILED.with(ExceptionMessages.cause(thrown));
        }
        if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            return DispatchMessages.ROUTER_ROLLED_BACK.with();
        }
        return handlers.isEmpty() ? DispatchMessages.ROUTER_CHOSE_NOTHING.with() : null;
    }
}
