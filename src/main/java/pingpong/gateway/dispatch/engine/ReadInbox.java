package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.ReadNotification;
import pingpong.gateway.dispatch.Reading;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.receive.inbox.InboxRow;
import pingpong.gateway.receive.inbox.Payload;

/** Reads what is new for some locked orders: their rows of the inbox, and their holds that another catalogue had read. */
record ReadInbox(InboxQueue inbox, OrderLoader loader, RecentFailures failures) {
    /**
     * @param byKey by the key under which each was claimed. Its order is that one, or none
     * @param before the outcomes that some of them have already
     * @param moved the rows whose notifications are another order's by now, and that stay in the inbox for it
     */
    record Read(Map<OrderKey, List<Reading>> byKey, Map<Long, StoredNotification> before, Set<InboxRow> moved) {
        List<Reading> of(OrderKey key) {
            return byKey.getOrDefault(key, List.of());
        }

        List<Reading> all() {
            return byKey.values().stream().flatMap(List::stream).toList();
        }
    }

    Read run(List<ClaimOrders.Claimed> claimed, List<StoredNotification> stored) {
        Map<Long, InboxRow> rows = new HashMap<>();
        Map<Long, OrderKey> orders = new HashMap<>();
        for (ClaimOrders.Claimed one : claimed) {
            one.rows()
                    .forEach(row ->
                            Optional.ofNullable(row.notificationId()).ifPresent(id -> rows.putIfAbsent(id, row)));
            Optional.ofNullable(one.order()).ifPresent(order -> orders.put(order.id(), one.key()));
        }
        Map<Long, StoredNotification> known = new HashMap<>(loader.notifications()
                .lock(rows.entrySet().stream()
                        .filter(row -> row.getValue().again())
                        .map(Map.Entry::getKey)
                        .toList()));
        rows.entrySet()
                .removeIf(row -> row.getValue().again()
                        && !(known.containsKey(row.getKey())
                                && requireNonNull(known.get(row.getKey())).waits()));
        Set<Long> ids = new HashSet<>(rows.keySet());
        stored.stream()
                .filter(one -> one.waits() && !loader.isCurrent(one) && ids.add(one.id()))
                .forEach(one -> known.put(one.id(), one));

        Read read = new Read(new HashMap<>(), new HashMap<>(), new HashSet<>());
        for (Payload payload : loader.payloads().find(ids)) {
            InboxRow row = rows.get(payload.id());
            StoredNotification before = known.get(payload.id());
            OrderKey key = row != null
                    ? row.order()
                    : requireNonNull(orders.get(requireNonNull(before).orderId()));
            Reading reading = read(payload).remembering(before);
            OrderKey order = reading.order();
            if (key.equals(order) || (row != null && order == null)) {
                read.byKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(reading);
                Optional.ofNullable(before).ifPresent(one -> read.before.put(one.id(), one));
            } else if (row != null && order != null) {
                inbox.move(row, order);
                read.moved.add(row);
            }
        }
        return read;
    }

    private Reading read(Payload payload) {
        Message failure = failures.ofContent(payload.id());
        ReadNotification notification = new ReadNotification(payload, loader.catalog());
        return failure == null ? notification.read() : notification.asUnreadable(failure);
    }
}
