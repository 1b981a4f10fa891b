package pingpong.gateway.dispatch;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.inbox.internal.SetAsideQueue;
import pingpong.gateway.node.internal.Cluster;
import pingpong.gateway.order.OrderState;

/** Goes round the orders whose work was set aside, and judges the work of one of them in each transaction. */
final class TakeSetAside implements JudgingLane.Work {
    private static final Duration UNTIL_A_LOCK_IS_FREE = Duration.ofMillis(100);
    private static final Duration POLL = Duration.ofSeconds(1);

    private final Judging judging;
    private final SetAsideQueue setAside;
    private volatile @Nullable OrderKey last;
    private volatile boolean anyInThisTurn;
    private volatile boolean progress;

    TakeSetAside(Judging judging, SetAsideQueue setAside) {
        this.judging = judging;
        this.setAside = setAside;
    }

    @Override
    public List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken) {
        if (last == null) {
            anyInThisTurn = false;
            progress = false;
        }
        OrderKey order = setAside.orderAfter(last).orElse(null);
        last = order;
        if (order == null) {
            return List.of();
        }
        anyInThisTurn = true;
        Map<OrderKey, OrderState> locked = new HashMap<>(judging.orders().lockIfFree(Map.of(order, Map.of())));
        if (locked.isEmpty()) {
            return List.of();
        }
        Cluster.Standing standing = judging.cluster().standing();
        InboxQueue.Taken taken = setAside.take(order, most, standing.hasNewestRules());
        onTaken.accept(taken.arrivals());
        if (taken.arrivals().isEmpty()) {
            return List.of();
        }
        progress = true;
        List<Reading> readings = judging.read(taken.arrivals(), route.failures());
        // This node's catalogue may read another order in some than that of the node which set them aside.
        Map<OrderKey, Map<String, String>> others = TakeNextBatch.ordersOf(readings);
        others.remove(order);
        locked.putAll(judging.orders().lock(others));
        return judging.run(
                readings,
                overtakenBy(taken, locked.keySet()),
                locked,
                standing,
                route,
                new LoadCrowded(judging.files()));
    }

    /** The inbox is read first. What another lane sets aside meanwhile is then seen in one place, or in both. */
    private List<Arrival> overtakenBy(InboxQueue.Taken taken, Set<OrderKey> orders) {
        Map<Long, Arrival> byId = new TreeMap<>();
        judging.inbox().overtakenBy(taken).forEach(arrival -> byId.put(arrival.id(), arrival));
        for (OrderKey order : orders) {
            setAside.overtakenBy(taken, order).forEach(arrival -> byId.put(arrival.id(), arrival));
        }
        byId.keySet().removeAll(taken.dueAt().keySet());
        return List.copyOf(byId.values());
    }

    @Override
    public Duration restWhenIdle() {
        if (last != null || progress) {
            return Duration.ZERO;
        }
        return anyInThisTurn ? UNTIL_A_LOCK_IS_FREE : POLL;
    }
}
