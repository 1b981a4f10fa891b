package pingpong.gateway.inbox.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Sql;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.worker.Doorbell;

/** Work that waits by its order, out of the way of the rest. Each method joins the caller's transaction. */
public final class SetAsideQueue {
    private static final String ADD = """
            INSERT INTO gateway.inbox (due_at, notification_id, again, looked_up, aside_kind, aside_order_no, waiting_since)
            SELECT now() + interval '10 minutes', * FROM unnest(?, ?, ?, ?, ?, ?::timestamptz[])
            """;

    private static final String NEXT = """
            SELECT aside_kind, aside_order_no FROM gateway.inbox
            WHERE aside_kind IS NOT NULL AND (aside_order_no, aside_kind) > (?, ?)
            ORDER BY aside_order_no, aside_kind LIMIT 1
            """;

    private static final String TAKE = InboxQueue.taking("aside_order_no = ? AND aside_kind = ?", "notification_id");

    private static final String OVERTAKEN =
            InboxQueue.newOnes("aside_order_no = ? AND aside_kind = ? AND notification_id < ?");

    private static final OrderKey BEFORE_ALL = new OrderKey("", "");

    private final JdbcClient sql;
    private final Doorbell doorbell = new Doorbell();

    public SetAsideQueue(JdbcClient sql) {
        this.sql = sql;
    }

    /** Rings when this node sets work aside. */
    public Doorbell doorbell() {
        return doorbell;
    }

    /** @param orders for each notification of {@code taken} that is to wait: its order */
    public void add(InboxQueue.Taken taken, Map<Long, OrderKey> orders) {
        List<Arrival> aside = taken.arrivals().stream()
                .filter(arrival -> orders.containsKey(arrival.id()))
                .toList();
        if (!aside.isEmpty()) {
            sql.sql(ADD)
                    .param(Sql.column("bigint", aside, Arrival::id))
                    .param(Sql.column("boolean", aside, Arrival::again))
                    .param(Sql.column("boolean", aside, Arrival::lookedUp))
                    .param(Sql.column(
                            "text",
                            aside,
                            one -> requireNonNull(orders.get(one.id())).kind()))
                    .param(Sql.column(
                            "text",
                            aside,
                            one -> requireNonNull(orders.get(one.id())).orderNo()))
                    .param(Sql.column(
                            "text", aside, one -> String.valueOf(taken.dueAt().get(one.id()))))
                    .update();
            AfterCommit.run(doorbell::ring);
        }
    }

    /** The next order that has work, in a fixed order. After null comes the first. */
    public Optional<OrderKey> orderAfter(@Nullable OrderKey last) {
        OrderKey after = requireNonNullElse(last, BEFORE_ALL);
        return sql.sql(NEXT)
                .params(after.orderNo(), after.kind())
                .query((row, n) -> new OrderKey(row.getString(1), row.getString(2)))
                .optional();
    }

    /** Removes the order's oldest work. A rollback puts it back. */
    public InboxQueue.Taken take(OrderKey order, int most, boolean alsoAgain) {
        return InboxQueue.Taken.by(sql.sql(TAKE).params(order.orderNo(), order.kind(), alsoAgain, most));
    }

    /** The order's new notifications that arrived before the last of these, and that are still set aside. */
    public List<Arrival> overtakenBy(InboxQueue.Taken taken, OrderKey order) {
        return sql.sql(OVERTAKEN)
                .params(order.orderNo(), order.kind(), taken.lastId())
                .query(Payloads::arrival)
                .list();
    }
}
