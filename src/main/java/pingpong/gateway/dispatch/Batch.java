package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.dispatch.Notifications.Stored;
import pingpong.gateway.handler.ChosenHandlers;
import pingpong.gateway.handler.Deliveries;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.order.Lookups;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Results;
import pingpong.gateway.routes.Exchanges;
import pingpong.gateway.text.Text;

/** One transaction of judging: takes notifications, locks their orders, sends each through the route, and saves. */
final class Batch {
    record Parts(
            Inbox inbox,
            Catalog catalog,
            Notifications notifications,
            Orders orders,
            Results results,
            Deliveries deliveries,
            Lookups lookups) {}

    private final Parts parts;
    private final Consumer route;
    private final Map<Long, Fault> faults;
    private final RouterDeadline deadline;
    private final boolean lookupsOffered;
    private final Map<OrderKey, LockedOrder> orders = new HashMap<>();
    private final List<Judged> judged = new ArrayList<>();
    private final List<Deliveries.New> deliveries = new ArrayList<>();
    private List<Arrival> taken = List.of();
    private @Nullable Fault fault;

    /** @param faults those that rolled earlier batches back, by notification */
    Batch(Parts parts, Consumer route, Map<Long, Fault> faults, RouterDeadline deadline) {
        this.parts = parts;
        this.route = route;
        this.faults = faults;
        this.deadline = deadline;
        this.lookupsOffered = Lookups.areOffered(route.getEndpoint().getCamelContext());
    }

    List<Arrival> taken() {
        return taken;
    }

    /** The router's failure that ended it, if one did. */
    @Nullable
    Fault fault() {
        return fault;
    }

    List<Judged> run(int most) {
        taken = parts.inbox.take(most);
        Map<Long, Stored> before = parts.notifications.lock(
                taken.stream().filter(Arrival::again).map(Arrival::id).toList());
        List<Arrival> arrivals = taken.stream()
                .filter(arrival -> !before.containsKey(arrival.id())
                        || requireNonNull(before.get(arrival.id())).waits())
                .toList();
        if (!arrivals.isEmpty()) {
            List<Reading> readings = arrivals.stream().map(this::read).toList();
            lockOrders(readings);
            for (int i = 0; i < arrivals.size(); i++) {
                judge(
                        arrivals.get(i),
                        readings.get(i),
                        before.get(arrivals.get(i).id()));
            }
            save();
        }
        return judged;
    }

    private Reading read(Arrival arrival) {
        Fault earlier = faults.get(arrival.id());
        return earlier != null && !earlier.inRouter()
                ? new Reading.Unread(Hold.firm(HoldReason.UNREADABLE, earlier.getMessage()), null, null, null)
                : Reading.of(arrival, parts.catalog);
    }

    private void lockOrders(List<Reading> readings) {
        Map<OrderKey, Map<String, String>> wanted = new HashMap<>();
        for (Reading reading : readings) {
            OrderKey key = reading.order();
            if (key != null) {
                wanted.putIfAbsent(
                        key,
                        reading instanceof Reading.Read read ? read.report().fields() : Map.of());
            }
        }
        Map<Long, LockedOrder> byId = new HashMap<>();
        parts.orders.lock(wanted).forEach((key, state) -> {
            LockedOrder order = new LockedOrder(state);
            orders.put(key, order);
            byId.put(state.id(), order);
        });
        for (Stored waiting : parts.notifications.waitingFor(byId.keySet())) {
            requireNonNull(byId.get(waiting.orderId())).addWaiting(waiting);
        }
    }

    private void judge(Arrival arrival, Reading reading, @Nullable Stored before) {
        LockedOrder order = orders.get(reading.order());
        Long orderId = order == null ? null : order.state().id();
        if (reading instanceof Reading.Unread unread) {
            judged.add(new Judged(arrival, reading, orderId, unread.hold(), Set.of(), isRepeat(unread.hold(), before)));
            return;
        }
        Report report = ((Reading.Read) reading).report();
        Fault earlier = faults.get(arrival.id());
        Exchange exchange = route.getEndpoint().createExchange();
        exchange.getMessage()
                .setBody(new Hearing.Past(
                        before == null ? Set.of() : before.waived(),
                        lookupsOffered && !arrival.lookedUp(),
                        earlier == null ? null : earlier.getMessage()));
        Hearing hearing = new Hearing(exchange, arrival, report, requireNonNull(order), parts.results);
        ChosenHandlers chosen = new ChosenHandlers(exchange);
        Decision decision = hear(arrival, exchange, hearing);
        Set<String> handlers = chosen.close();
        if (decision instanceof Decision.NewResult) {
            if (handlers.isEmpty()) {
                throw blame(arrival, "The router chose no handler");
            }
            int sequence = order.nextResult(report).sequence();
            handlers.forEach(handler ->
                    deliveries.add(new Deliveries.New(handler, order.state().id(), sequence)));
        }
        Judged one = new Judged(arrival, reading, orderId, decision, handlers, isRepeat(decision, before));
        order.apply(one, report);
        judged.add(one);
    }

    private Decision hear(Arrival arrival, Exchange exchange, Hearing hearing) {
        // Keeps every step on this thread, which has the transaction.
        exchange.getExchangeExtension().setTransacted(true);
        deadline.begin(exchange);
        Exception thrown;
        boolean late;
        try {
            thrown = Exchanges.run(route.getProcessor(), exchange);
        } finally {
            late = deadline.end();
        }
        Decision decision = hearing.decision();
        // A failure that the router has handled counts too: it may have cut the choosing short.
        Throwable failure =
                thrown != null ? thrown : exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Throwable.class);
        if (decision == null) {
            throw new IllegalStateException("The route gateway-dispatch did not judge it", failure);
        }
        if (late && decision instanceof Decision.NewResult) {
            throw blame(arrival, "The router took over " + RouterDeadline.LIMIT.toSeconds() + " s");
        }
        if (failure != null) {
            throw blame(arrival, "The router failed: " + Text.cause(failure));
        }
        if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            throw blame(arrival, "The router asked for a rollback");
        }
        return decision;
    }

    private Fault blame(Arrival arrival, String detail) {
        fault = Fault.inRouter(arrival, detail);
        return fault;
    }

    private static boolean isRepeat(Decision decision, @Nullable Stored before) {
        return before != null && decision instanceof Hold hold && hold.reason() == before.reason();
    }

    private void save() {
        parts.notifications.save(judged);
        parts.orders.change(orders.values().stream()
                .flatMap(order -> order.change().stream())
                .toList());
        parts.deliveries.queue(deliveries);
        parts.inbox.judgeAgain(orders.values().stream()
                .flatMap(order -> order.toJudgeAgain().stream())
                .toList());
        parts.lookups.askAbout(judged.stream()
                .filter(one -> one.decision().outcome() == Outcome.PENDING)
                .map(one -> requireNonNull(one.orderId()))
                .distinct()
                .toList());
    }
}
