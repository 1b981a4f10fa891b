package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.dispatch.EraseNotifications;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.Reading;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.order.LookupQueue;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.receive.inbox.InboxRow;

/** The work of one transaction, once its orders are locked: reads their notifications, judges and routes each, and saves. */
record ProcessOrders(
        InboxQueue inbox,
        OrderLoader loader,
        LookupQueue lookups,
        EraseNotifications erased,
        SaveOutcomes save,
        JdbcClient sql) {
    /** The orders stay locked until the commit. Those whose turn has not come by now are left to the next transaction. */
    private static final Duration LONG_ENOUGH = Duration.ofMillis(500);

    List<NewOutcome> run(List<ClaimOrders.Claimed> claimed, Cluster.State cluster, DispatchRoute route) {
        List<OrderState> orders =
                claimed.stream().flatMap(one -> Stream.ofNullable(one.order())).toList();
        List<OrderState> withRow = ClaimOrders.Claimed.stored(claimed);
        List<Long> orderIds = withRow.stream().map(OrderState::id).toList();
        List<StoredNotification> stored = loader.notifications().ofOrders(orderIds);
        ReadInbox.Read read = new ReadInbox(inbox, loader, route.failures()).run(claimed, stored);
        Map<OrderKey, OrderLoader.Loaded> loaded = loader.open(orders, stored, read.all()).stream()
                .collect(toMap(one -> one.orderFacts().order().key(), one -> one));
        UsedKeys.Read used = UsedKeys.read(sql, orderIds);
        OrderRound.Setting setting = new OrderRound.Setting(
                loader,
                route,
                used.keys(),
                read.before(),
                mayLookUp(cluster.anyLooksUp(), lookups, withRow),
                used.at());

        List<OrderRound.Finished> rounds = new ArrayList<>();
        List<NewOutcome> withoutOrder = new ArrayList<>();
        List<InboxRow> done = new ArrayList<>();
        long start = System.nanoTime();
        for (ClaimOrders.Claimed one : claimed) {
            if (System.nanoTime() - start > LONG_ENOUGH.toNanos()) {
                break;
            }
            Map<Boolean, List<Reading>> hasOrder =
                    read.of(one.key()).stream().collect(Collectors.partitioningBy(reading -> reading.order() != null));
            requireNonNull(hasOrder.get(false))
                    .forEach(reading -> withoutOrder.add(withoutOrder((Reading.Unread) reading, read)));
            List<Reading> own = requireNonNull(hasOrder.get(true));
            if (!own.isEmpty() || one.rows().stream().anyMatch(row -> row.notificationId() == null)) {
                boolean lookedUp = one.rows().stream().anyMatch(InboxRow::lookedUp);
                rounds.add(new OrderRound(setting, requireNonNull(loaded.get(one.key())), own, lookedUp).run());
            }
            one.rows().stream().filter(row -> !read.moved().contains(row)).forEach(done::add);
        }
        inbox.remove(done);
        return save.all(rounds, withoutOrder, Set.copyOf(orderIds), cluster.rules(), used.at());
    }

    /** A look-up that has begun is never ended by a node that cannot make it. */
    static Predicate<Long> mayLookUp(boolean anyLooksUp, LookupQueue lookups, Collection<OrderState> locked) {
        return anyLooksUp
                ? orderId -> true
                : lookups.unanswered(locked.stream()
                        .filter(order -> order.expected() == null)
                        .map(OrderState::id)
                        .toList())::contains;
    }

    private NewOutcome withoutOrder(Reading.Unread unread, ReadInbox.Read read) {
        StoredNotification stored = read.before().get(unread.facts().id());
        Decision decision = stored == null && erased.wasErased(unread.facts().content())
                ? new Decision.Dismissed(unread.hold())
                : new Decision.Held(unread.hold());
        return new NewOutcome(unread.facts(), unread.eventType(), null, decision, stored, List.of(), null, unread);
    }
}
