package pingpong.gateway.dispatch;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.inbox.internal.SetAsideQueue;
import pingpong.gateway.node.internal.Cluster;
import pingpong.gateway.order.OrderState;

/** Takes the oldest work, and sets aside what belongs to an order that would make the others wait. */
record TakeNextBatch(Judging judging, SetAsideQueue setAside, JdbcClient sql) implements JudgingLane.Work {
    private static final int LARGE_BODY = 64 << 10;

    /** For what other nodes leave; this node's own arrivals ring the doorbell. */
    private static final Duration POLL = Duration.ofMillis(250);

    /** Those with a long history, and those whose earlier work waits and must not be overtaken. */
    private static final String CROWDED_OR_WAITING = """
            SELECT kind, order_no FROM unnest(?, ?, ?) AS o (id, kind, order_no)
            WHERE EXISTS (SELECT FROM gateway.notification WHERE order_id = o.id OFFSET 500)
               OR EXISTS (SELECT FROM gateway.inbox WHERE aside_order_no = o.order_no AND aside_kind = o.kind OFFSET 0)
            """;

    @Override
    public List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken) {
        Cluster.Standing standing = judging.cluster().standing();
        InboxQueue.Taken taken = judging.inbox().take(most, standing.hasNewestRules());
        onTaken.accept(taken.arrivals());
        if (taken.arrivals().isEmpty()) {
            return List.of();
        }
        Map<Long, OrderKey> aside = large(taken.arrivals(), route.failures());
        List<Reading> readings = judging.read(
                taken.arrivals().stream()
                        .filter(arrival -> !aside.containsKey(arrival.id()))
                        .toList(),
                route.failures());
        Map<OrderKey, OrderState> locked = new HashMap<>(judging.orders().lockIfFree(ordersOf(readings)));
        // Before the next statement: work that another node sets aside meanwhile is then seen by one of the two.
        List<Arrival> overtaken = judging.inbox().overtakenBy(taken);
        crowdedOrWaiting(locked.values()).forEach(locked::remove);
        aside.values().forEach(locked::remove);
        for (Reading reading : readings) {
            OrderKey order = reading.order();
            if (order != null && !locked.containsKey(order)) {
                aside.put(reading.facts().id(), order);
            }
        }
        setAside.add(taken, aside);
        return judging.run(
                readings.stream()
                        .filter(reading -> !aside.containsKey(reading.facts().id()))
                        .toList(),
                overtaken,
                locked,
                standing,
                route,
                (orders, arriving, setting) -> judging.files().load(orders, arriving));
    }

    @Override
    public Duration restWhenIdle() {
        return POLL;
    }

    private Map<Long, OrderKey> large(List<Arrival> arrivals, JudgingFailures failures) {
        Map<Long, OrderKey> large = new HashMap<>();
        for (Arrival arrival : arrivals) {
            if (arrival.body().length > LARGE_BODY && failures.elsewhere(arrival.id()) == null) {
                new ReadNotification(arrival, judging.files().catalog())
                        .orderAlone()
                        .ifPresent(order -> large.put(arrival.id(), order));
            }
        }
        return large;
    }

    /** Each with the fields by which it can be found, should it have no row yet. */
    static Map<OrderKey, Map<String, String>> ordersOf(List<Reading> readings) {
        Map<OrderKey, Map<String, String>> wanted = new HashMap<>();
        for (Reading reading : readings) {
            OrderKey key = reading.order();
            if (key != null) {
                wanted.putIfAbsent(
                        key, reading instanceof Reading.Read ? reading.facts().fields() : Map.of());
            }
        }
        return wanted;
    }

    private List<OrderKey> crowdedOrWaiting(Collection<OrderState> orders) {
        return sql.sql(CROWDED_OR_WAITING)
                .param(Sql.column("bigint", orders, OrderState::id))
                .param(Sql.column("text", orders, order -> order.key().kind()))
                .param(Sql.column("text", orders, order -> order.key().orderNo()))
                .query((row, n) -> new OrderKey(row.getString(1), row.getString(2)))
                .list();
    }
}
