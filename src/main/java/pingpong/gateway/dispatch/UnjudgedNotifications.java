package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;

/** Finds the orders that the inbox's new notifications are about. Each method joins the caller's transaction. */
final class UnjudgedNotifications {
    /** Behind a longer backlog, any order may have one. */
    private static final int MOST = 10_000;

    private static final String NEW_ONES = "SELECT notification_id FROM gateway.inbox WHERE NOT again LIMIT ?";

    private final JdbcClient sql;
    private final OrderFiles files;

    /** An import asks for each of its rows, and must not read the whole backlog each time. */
    private volatile Map<Long, Optional<OrderKey>> lastRead = Map.of();

    UnjudgedNotifications(JdbcClient sql, OrderFiles files) {
        this.sql = sql;
        this.files = files;
    }

    Predicate<OrderKey> orders() {
        List<Long> ids = newOnes();
        if (ids.size() == MOST) {
            return order -> true;
        }
        return ordersOf(ids).values().stream().flatMap(Optional::stream).collect(toSet())::contains;
    }

    /** What the newest of an order's say. */
    List<NotificationFacts> about(OrderKey order, int most) {
        return ordersOf(newOnes()).entrySet().stream()
                .filter(one -> one.getValue().equals(Optional.of(order)))
                .map(Map.Entry::getKey)
                .sorted(Comparator.reverseOrder())
                .limit(most)
                .flatMap(id -> reader(id).stream())
                .map(reader -> reader.read().facts())
                .toList();
    }

    private List<Long> newOnes() {
        return sql.sql(NEW_ONES).param(MOST).query((row, n) -> row.getLong(1)).list();
    }

    private Map<Long, Optional<OrderKey>> ordersOf(List<Long> ids) {
        Map<Long, Optional<OrderKey>> known = lastRead;
        Map<Long, Optional<OrderKey>> orders = new HashMap<>();
        for (long id : ids) {
            Optional<OrderKey> order = known.get(id);
            orders.put(id, order != null ? order : orderOf(id));
        }
        lastRead = orders;
        return orders;
    }

    private Optional<OrderKey> orderOf(long id) {
        return reader(id).flatMap(ReadNotification::orderAlone);
    }

    private Optional<ReadNotification> reader(long id) {
        return files.payloads().find(List.of(id)).stream()
                .findFirst()
                .map(arrival -> new ReadNotification(arrival, files.catalog()));
    }
}
