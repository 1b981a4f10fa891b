package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.dispatch.Decision.NewResult;
import pingpong.gateway.handler.ResultHeaders;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.order.Result;
import pingpong.gateway.order.Results;

/** One readable notification on its way through routes/core/dispatch.yaml, with its order locked. */
final class Hearing {
    private static final String PROPERTY = "gatewayHearing";

    private final Arrival arrival;
    private final Report report;
    private final LockedOrder order;
    private final Results results;
    private @Nullable Decision decision;
    private Results.@Nullable Origin origin;
    private @Nullable RuntimeException databaseFault;

    Hearing(Exchange exchange, Arrival arrival, Report report, LockedOrder order, Results results) {
        this.arrival = arrival;
        this.report = report;
        this.order = order;
        this.results = results;
        exchange.setProperty(PROPERTY, this);
    }

    static Hearing of(Exchange exchange) {
        return requireNonNull(exchange.getProperty(PROPERTY, Hearing.class), "Only the inbox can start judging");
    }

    /**
     * What an earlier turn of this notification left behind.
     *
     * @param routerFailure why the router failed on it, in a transaction that was rolled back for that
     */
    record Past(
            Set<HoldReason> waived,
            boolean mayLookUp,
            @Nullable String routerFailure) {}

    /** For a new result, sets the property {@code newResult} and makes the exchange the one that the router sees. */
    void judge(Exchange exchange) {
        Past past = requireNonNull(exchange.getMessage().getBody(Past.class));
        Decision made = Judge.decide(report, order.state(), past.waived, past.mayLookUp);
        if (made instanceof NewResult && past.routerFailure != null) {
            made = Hold.firm(HoldReason.UNROUTED, past.routerFailure);
        }
        decision = order.unlessHeldAlready(arrival.id(), report, made);
        if (decision instanceof NewResult result) {
            String eventId = results.eventId(report.order(), report.status(), report.occurrence());
            int sequence = order.nextResult(report).sequence();
            String message = ResultMessage.json(eventId, report, sequence, arrival.receivedAt(), result);
            origin = new Results.Origin(arrival.id(), report.eventType(), message);
            new ResultHeaders(eventId, report.eventType(), report.kind().name(), report.orderNo(), report.status())
                    .fill(exchange.getMessage(), message);
            exchange.setProperty("newResult", true);
        }
    }

    /** False if the key was taken. */
    boolean takeKey() {
        Result result = order.nextResult(report);
        try {
            boolean taken = results.add(order.state(), result, requireNonNull(origin));
            decision = taken ? decision : Decision.DUPLICATE;
            return taken;
        } catch (RuntimeException e) {
            databaseFault = e;
            throw e;
        }
    }

    /** Null if the route never judged it. Throws what the database threw, which is no fault of the router's. */
    @Nullable
    Decision decision() {
        if (databaseFault != null) {
            throw databaseFault;
        }
        return decision;
    }
}
