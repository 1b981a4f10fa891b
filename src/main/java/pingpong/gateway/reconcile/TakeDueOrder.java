package pingpong.gateway.reconcile;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.apache.camel.Exchange;

/**
 * The route's steps that find the next order to ask about. Each firing of the timer is one worker; while there is a
 * backlog they overlap, up to the concurrency.
 */
public final class TakeDueOrder {
    /** A worker then leaves the rest to the next, so that the route can stop promptly whatever the backlog. */
    private static final Duration LONGEST_RUN = Duration.ofSeconds(5);

    private final DueOrders due;
    private final QueryRateLimit rateLimit;
    private final ReconcileSettings settings;

    TakeDueOrder(DueOrders due, QueryRateLimit rateLimit, ReconcileSettings settings) {
        this.due = due;
        this.rateLimit = rateLimit;
        this.settings = settings;
    }

    public long tickMillis() {
        return settings.tick().toMillis();
    }

    public boolean hasRoom(Exchange exchange) {
        return exchange.getContext().getInflightRepository().size(requireNonNull(exchange.getFromRouteId()))
                <= settings.concurrency();
    }

    /** Waits for the rate limit; false if no order is due, or this worker's time would end first. */
    public boolean awaitTurn(Exchange exchange) throws InterruptedException {
        Duration left = LONGEST_RUN.minusMillis(exchange.getClock().elapsed());
        return !left.isNegative() && due.any() && rateLimit.awaitTurn(left);
    }

    /** Leaves a {@link Claim} as the body, or no body. */
    public void take(Exchange exchange) {
        exchange.getMessage().setBody(due.claim().orElse(null));
    }
}
