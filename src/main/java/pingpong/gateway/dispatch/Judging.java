package pingpong.gateway.dispatch;

import java.util.stream.Stream;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.node.internal.Cluster;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.internal.LookupQueue;
import pingpong.gateway.order.internal.NewResults;

/** One transaction of judging, once its orders are locked: loads them with their holds, decides and routes, and saves. */
record Judging(
        InboxQueue inbox,
        Cluster cluster,
        Orders orders,
        LookupQueue lookups,
        OrderFiles files,
        EraseNotifications erased,
        SaveOutcomes save,
        Supplier<NewResults> newResults,
        Clock clock) {
    /** Opens the files of the orders that these readings are about. */
    interface Loading {
        List<OrderFiles.Loaded> load(List<OrderState> orders, List<Reading> readings, OrderRound.Setting setting);
    }

    /** @param overtaken what arrived earlier and is still in the inbox. That of these orders is judged here too */
    List<Judged> run(
            List<Reading> taken,
            List<Arrival> overtaken,
            Map<OrderKey, OrderState> locked,
            Cluster.Standing standing,
            DispatchRoute route,
            Loading loading) {
        List<Reading> readings = new ArrayList<>(taken);
        List<Reading> unreadElsewhere = new ArrayList<>();
        for (Reading reading : read(overtaken, route.failures())) {
            if (reading.order() != null && locked.containsKey(reading.order())) {
                readings.add(reading);
            } else if (reading instanceof Reading.Unread) {
                // It may name one of these orders.
                unreadElsewhere.add(reading);
            }
        }
        Map<Long, StoredNotification> before = new HashMap<>(files.notifications()
                .lock(readings.stream().map(reading -> reading.facts().id()).toList()));
        readings.removeIf(reading ->
                isJudged(reading.arrival(), before.get(reading.facts().id())));
        before.keySet()
                .retainAll(
                        readings.stream().map(reading -> reading.facts().id()).collect(toSet()));

        readings.replaceAll(reading -> reading.remembering(before.get(reading.facts().id())));

        OrderRound.Setting setting = new OrderRound.Setting(
                files,
                route,
                new KeysOfBatch(newResults.get(), taken.size() == 1),
                before,
                standing.hasNewestRules(),
                mayLookUp(standing.anyLooksUp(), lookups, locked.values()),
                clock.instant());
        Map<OrderKey, List<Reading>> byOrder = readings.stream()
                .filter(reading -> reading.order() != null)
                .collect(groupingBy(reading -> requireNonNull(reading.order()), LinkedHashMap::new, toList()));
        List<OrderState> orders = byOrder.keySet().stream()
                .map(key -> requireNonNull(locked.get(key)))
                .toList();
        List<OrderRound.Finished> rounds = loading.load(orders, Stream.concat(readings.stream(), unreadElsewhere.stream()).toList(), setting).stream()
                .map(order -> new OrderRound(
                                setting,
                                order,
                                requireNonNull(byOrder.get(order.file().order().key())))
                        .run())
                .toList();
        setting.keys().write();
        return save.all(rounds, withoutOrder(readings, before), standing.rules());
    }

    List<Reading> read(List<Arrival> arrivals, JudgingFailures failures) {
        return arrivals.stream()
                .map(arrival -> {
                    String failure = failures.elsewhere(arrival.id());
                    ReadNotification notification = new ReadNotification(arrival, files.catalog());
                    return failure == null ? notification.read() : notification.asUnreadable(failure);
                })
                .toList();
    }

    private static boolean isJudged(Arrival arrival, @Nullable StoredNotification stored) {
        return stored != null && !(arrival.again() && stored.waits());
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

    private List<Judged> withoutOrder(List<Reading> readings, Map<Long, StoredNotification> before) {
        List<Judged> judged = new ArrayList<>();
        for (Reading reading : readings) {
            if (reading instanceof Reading.Unread unread && unread.order() == null) {
                StoredNotification stored = before.get(unread.facts().id());
                Decision decision =
                        stored == null && erased.wasErased(unread.facts().content())
                                ? new Decision.Dismissed(unread.hold())
                                : new Decision.Held(unread.hold());
                judged.add(new Judged(
                        unread.facts(),
                        unread.eventType(),
                        null,
                        decision,
                        stored,
                        List.of(),
                        null,
                        unread));
            }
        }
        return judged;
    }
}
