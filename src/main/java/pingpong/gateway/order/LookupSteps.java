package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.order.LookupQueue.Due;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;

/** The steps of the route gateway-look-up, which asks the user's direct:lookup-order. */
public final class LookupSteps {
    private static final Logger log = LoggerFactory.getLogger(LookupSteps.class);
    private static final String LOOKUP = "gatewayLookup";

    private final Pool pool;
    private final LookupQueue queue;
    private final Orders orders;
    private final OrderNotifications notifications;
    private final CamelContext camel;
    private final LookupTurns turns;

    public LookupSteps(
            Pool pool,
            LookupQueue queue,
            Orders orders,
            OrderNotifications notifications,
            CamelContext camel,
            LookupTurns turns) {
        this.pool = pool;
        this.queue = queue;
        this.orders = orders;
        this.notifications = notifications;
        this.camel = camel;
        this.turns = turns;
    }

    public static boolean isLookingUp(Exchange exchange) {
        return exchange.getProperty(LOOKUP) != null;
    }

    /** For a route that keeps no count of its calls. */
    public List<Due> claimDue() {
        try {
            return Cluster.looksUp(camel) ? queue.claimDue(100) : List.of();
        } catch (DataAccessException e) {
            log.debug("No look-ups while the database is down; the inbox reports that", e);
            return List.of();
        }
    }

    /** Makes the question: the headers orderKind and orderNo, and no body. */
    public void prepare(Exchange exchange) {
        Due lookup = requireNonNull(exchange.getMessage().getBody(Due.class));
        exchange.setProperty(LOOKUP, lookup);
        if (lookup.attempt() > 1) {
            notifications.holdForLookup(lookup.orderId(), OrderMessages.LOOKUP_UNANSWERED.with(), false);
        }
        address(exchange);
        exchange.getMessage().setBody(null);
    }

    /** Whether the answer holds an order. No body, no rows and an empty text all say that there is none. */
    public boolean isFound(Exchange exchange) {
        address(exchange);
        if (exchange.getMessage().getBody() instanceof Collection<?> rows) {
            return !rows.isEmpty();
        }
        String text = exchange.getMessage().getBody(String.class);
        return text != null && !text.isBlank() && !text.strip().equals("null");
    }

    public void finish(Exchange exchange) {
        Due lookup = lookup(exchange);
        pool.transact(() -> {
            OrderState order = orders.lock(lookup.order());
            queue.markAnswered(lookup.orderId());
            notifications.judgeAgain(order, true);
        });
    }

    public void fail(Exchange exchange) {
        Due lookup = lookup(exchange);
        Message cause = ExceptionMessages.cause(
                requireNonNull(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class)));
        log.warn(
                "direct:lookup-order failed and will be asked again: orderNo={}. {}",
                lookup.order().orderNo(),
                cause);
        queue.markFailed(lookup);
        notifications.holdForLookup(lookup.orderId(), cause, true);
    }

    public void freePlace(Exchange exchange) {
        turns.done(lookup(exchange));
    }

    private static Due lookup(Exchange exchange) {
        return requireNonNull(exchange.getProperty(LOOKUP, Due.class));
    }

    /** The user's route may drop or change the headers; what it found is registered as the order asked about. */
    private static void address(Exchange exchange) {
        OrderKey order = lookup(exchange).order();
        exchange.getMessage().setHeader("orderKind", order.kind());
        exchange.getMessage().setHeader("orderNo", order.orderNo());
    }
}
