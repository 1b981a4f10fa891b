package pingpong.gateway.console.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.holds.OrderVersions;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.order.OrderStates;

/**
 * Adds the order's version and disputes to views. Each version is read before its view, so that a change in between
 * makes the version outdated, and never the view.
 */
public final class VersionedViews {
    private static final String ORDERS_OF =
            "SELECT id, order_id FROM gateway.notification WHERE id = ANY (?) AND order_id IS NOT NULL";

    private static final Set<String> OPEN_TO_DECISIONS = Set.of(Outcome.HELD.name(), Outcome.DISMISSED.name());

    private final JdbcClient sql;
    private final OrderVersions versions;
    private final OrderStories orders;
    private final NotificationStories stories;
    private final NotificationList notifications;

    public VersionedViews(
            Database database,
            OrderVersions versions,
            OrderStories orders,
            NotificationStories stories,
            NotificationList notifications) {
        this.sql = database.reports().sql();
        this.versions = versions;
        this.orders = orders;
        this.stories = stories;
        this.notifications = notifications;
    }

    public Versioned<OrderStories.Story> order(OrderKey key) {
        OrderVersions.Version version = new OrderStates(sql)
                .idOf(key)
                .map(id -> versions.of(List.of(id)).get(id))
                .orElse(null);
        return Versioned.of(orders.of(key), version);
    }

    public Versioned<NotificationStories.Story> notification(long id) {
        OrderVersions.Version version = versionsOf(List.of(id)).get(id);
        return Versioned.of(stories.of(id), version);
    }

    /** Only those that are held or dismissed get them. The page is read twice: first to learn which orders it is about. */
    public Page<Versioned<NotificationView>> notifications(NotificationList.Filter filter, Window window) {
        Page<NotificationView> first = notifications.page(filter, window);
        Map<Long, OrderVersions.Version> ofHeld = versionsOf(first.items().stream()
                .filter(one -> OPEN_TO_DECISIONS.contains(one.outcome()))
                .map(one -> Long.valueOf(one.id()))
                .toList());
        Page<NotificationView> page = ofHeld.isEmpty()
                ? first
                : notifications.page(filter, new Window(window.from(), window.to(), window.after(), window.limit()));
        return new Page<>(
                page.items().stream()
                        .map(one -> Versioned.of(one, ofHeld.get(Long.valueOf(one.id()))))
                        .toList(),
                page.next(),
                first.total());
    }

    private Map<Long, OrderVersions.Version> versionsOf(List<Long> notificationIds) {
        List<Map.Entry<Long, Long>> orderIds = sql.sql(ORDERS_OF)
                .param(Sql.ids(notificationIds))
                .query((row, n) -> Map.entry(row.getLong("id"), row.getLong("order_id")))
                .list();
        Map<Long, OrderVersions.Version> byOrder =
                versions.of(orderIds.stream().map(Map.Entry::getValue).collect(toSet()));
        return orderIds.stream().collect(toMap(Map.Entry::getKey, one -> requireNonNull(byOrder.get(one.getValue()))));
    }
}
