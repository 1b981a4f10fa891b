package pingpong.gateway.dispatch.engine;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.dispatch.Notifications;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Orders;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.receive.inbox.InboxRow;

/** Locks the orders whose work has waited longest, and only then reads all that waits for them. It waits for no lock. */
record ClaimOrders(InboxQueue inbox, Orders orders, Notifications notifications) {
    /** Of one order, in one transaction. */
    static final int MOST_ROWS = 2000;

    private static final int MOST_PICKS = 3;

    /**
     * @param order null for the notifications in which no order can be read
     * @param isNew whether the order has only an id so far, and no row
     */
    record Claimed(OrderKey key, @Nullable OrderState order, boolean isNew, List<InboxRow> rows) {
        /** Only the orders that have a row can have notifications, results or a look-up. */
        static List<OrderState> stored(List<Claimed> claimed) {
            return claimed.stream()
                    .filter(one -> !one.isNew)
                    .flatMap(one -> Stream.ofNullable(one.order))
                    .toList();
        }
    }

    /** Many orders for one transaction. One that would make the others wait is marked as costly, and left. */
    List<Claimed> ordinary(int most) {
        List<Claimed> claimed = claim(false, most, MOST_ROWS);
        Set<Long> crowded = notifications.crowded(
                Claimed.stored(claimed).stream().map(OrderState::id).toList());
        List<OrderKey> costly = new ArrayList<>();
        List<Claimed> taken = new ArrayList<>();
        long allBytes = 0;
        for (Claimed one : claimed) {
            long bytes = one.rows.stream().mapToLong(InboxRow::bytes).sum();
            if (bytes > InboxQueue.COSTLY_BYTES
                    || one.rows.size() == MOST_ROWS
                    || (one.order != null && crowded.contains(one.order.id()))) {
                costly.add(one.key);
            } else if (allBytes < InboxRow.MOST_BYTES) {
                allBytes += bytes;
                taken.add(one);
            }
        }
        inbox.markCostly(costly);
        return taken;
    }

    /** One costly order, or none. */
    List<Claimed> costly(int mostRows) {
        return claim(true, 1, mostRows).stream()
                .map(one -> new Claimed(one.key, one.order, one.isNew, InboxRow.asManyAsFit(one.rows)))
                .toList();
    }

    /** An operator holds only the order's row, so an order that was picked may still be taken. The next ones are then tried. */
    private List<Claimed> claim(boolean costly, int most, int mostRows) {
        Set<OrderKey> tried = new HashSet<>();
        Map<OrderKey, OrderState> locked = new HashMap<>();
        Set<OrderKey> withoutRow = new HashSet<>();
        int wanted = most;
        for (int picks = 0; picks < MOST_PICKS && wanted > 0; picks++) {
            List<OrderKey> picked = inbox.pick(costly, wanted, tried);
            tried.addAll(picked);
            Set<OrderKey> keys =
                    picked.stream().filter(key -> !key.equals(OrderKey.NONE)).collect(toSet());
            locked.putAll(orders.lockIfFree(keys));
            orders.newIds(keys.stream().filter(key -> !locked.containsKey(key)).toList())
                    .forEach((key, id) -> {
                        locked.put(key, OrderState.ofNew(id, key));
                        withoutRow.add(key);
                    });
            wanted = picked.size() < wanted
                    ? 0
                    : (int) picked.stream().filter(key -> !isOurs(key, locked)).count();
        }
        tried.removeIf(key -> !isOurs(key, locked));
        return tried.isEmpty()
                ? List.of()
                : inbox.rowsOf(tried, mostRows).entrySet().stream()
                        .map(rows -> new Claimed(
                                rows.getKey(),
                                locked.get(rows.getKey()),
                                withoutRow.contains(rows.getKey()),
                                rows.getValue()))
                        .toList();
    }

    private static boolean isOurs(OrderKey key, Map<OrderKey, OrderState> locked) {
        return key.equals(OrderKey.NONE) || locked.containsKey(key);
    }
}
