package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;
import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.routes.DirectRoutes;
import pingpong.gateway.text.Text;

/** The orders that the user's direct:lookup-order is to be asked about, and the steps of the route that asks. */
public final class Lookups {
    private static final Logger log = LoggerFactory.getLogger(Lookups.class);
    private static final String LOOKUP = "gatewayLookup";

    private static final String ASK = """
            INSERT INTO gateway.lookup (due_at, order_id) SELECT ?, unnest(?) ON CONFLICT DO NOTHING
            """;
    /** The next try is set before this one, so that a crash or a hang needs no handling of its own. */
    private static final String CLAIM = """
            UPDATE gateway.lookup l
            SET attempts = attempts + 1, due_at = :now + least(300, 5 * 2 ^ least(attempts, 6)) * interval '1 second'
            FROM gateway.orders o
            WHERE o.id = l.order_id AND l.order_id = ANY (ARRAY(
                SELECT order_id FROM gateway.lookup WHERE due_at <= :now ORDER BY due_at LIMIT 100 FOR UPDATE SKIP LOCKED))
            RETURNING o.id, o.kind, o.order_no, l.attempts
            """;

    private static final String SHOW_AS_HELD = """
            UPDATE gateway.notification SET outcome = 'HELD', reason = 'UNREGISTERED', releasable = true, detail = ?
            WHERE id = ANY (ARRAY(
                SELECT id FROM gateway.notification
                WHERE order_id = ? AND (outcome = 'PENDING' OR (outcome = 'HELD' AND reason = 'UNREGISTERED' AND ?))
                FOR UPDATE SKIP LOCKED))
            """;

    private final Pool pool;
    private final Orders orders;
    private final Inbox inbox;
    private final Clock clock;

    public record Lookup(long orderId, OrderKey order, int attempt) {}

    Lookups(Pool pool, Orders orders, Inbox inbox, Clock clock) {
        this.pool = pool;
        this.orders = orders;
        this.inbox = inbox;
        this.clock = clock;
    }

    public static boolean areOffered(CamelContext camel) {
        return DirectRoutes.isDefined(camel, "lookup-order");
    }

    /** Joins judging's transaction. */
    public void askAbout(Collection<Long> orderIds) {
        if (!orderIds.isEmpty()) {
            pool.sql().sql(ASK).params(time(clock.instant()), Sql.ids(orderIds)).update();
        }
    }

    public List<Lookup> claimDue() {
        try {
            return pool.sql()
                    .sql(CLAIM)
                    .param("now", time(clock.instant()))
                    .query((row, n) -> new Lookup(
                            row.getLong("id"),
                            new OrderKey(row.getString("kind"), row.getString("order_no")),
                            row.getInt("attempts")))
                    .list();
        } catch (DataAccessException e) {
            log.debug("No look-ups while the database is away; judging reports that", e);
            return List.of();
        }
    }

    /** Makes the question: the headers orderKind and orderNo, and no body. */
    public void prepare(Exchange exchange) {
        Lookup lookup = requireNonNull(exchange.getMessage().getBody(Lookup.class));
        if (lookup.attempt > 1) {
            showAsHeld(lookup, "it has not answered", false);
        }
        exchange.setProperty(LOOKUP, lookup);
        exchange.setProperty("offered", areOffered(exchange.getContext()));
        address(exchange);
        exchange.getMessage().setBody(null);
    }

    /** Whether the answer holds an order. No body, no rows and an empty text all say that there is none. */
    public boolean isFound(Exchange exchange) {
        address(exchange);
        Object body = exchange.getMessage().getBody();
        if (body instanceof Collection<?> rows) {
            return !rows.isEmpty();
        }
        String text = exchange.getMessage().getBody(String.class);
        return text != null && !text.isBlank() && !text.strip().equals("null");
    }

    public void finish(Exchange exchange) {
        Lookup lookup = lookup(exchange);
        pool.transact(() -> {
            orders.lock(lookup.order);
            pool.sql()
                    .sql("DELETE FROM gateway.lookup WHERE order_id = ?")
                    .param(lookup.orderId)
                    .update();
            inbox.judgeOrderAgain(lookup.orderId, true);
        });
    }

    public void fail(Exchange exchange) {
        Lookup lookup = lookup(exchange);
        String cause = Text.cause(requireNonNull(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class)));
        log.warn("direct:lookup-order failed and will be asked again: orderNo={}. {}", lookup.order.orderNo(), cause);
        showAsHeld(lookup, cause, true);
    }

    private static Lookup lookup(Exchange exchange) {
        return requireNonNull(exchange.getProperty(LOOKUP, Lookup.class));
    }

    private void showAsHeld(Lookup lookup, String cause, boolean replace) {
        String detail = "The order is not registered, and direct:lookup-order will be asked again: " + cause;
        pool.sql().sql(SHOW_AS_HELD).params(detail, lookup.orderId, replace).update();
    }

    /** The user's route may drop or change the headers; what it found is registered as the order asked about. */
    private static void address(Exchange exchange) {
        Lookup lookup = lookup(exchange);
        Message message = exchange.getMessage();
        message.setHeader("orderKind", lookup.order.kind());
        message.setHeader("orderNo", lookup.order.orderNo());
    }
}
