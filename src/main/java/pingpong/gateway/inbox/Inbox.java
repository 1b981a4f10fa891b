package pingpong.gateway.inbox;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Database;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.inbox.internal.WaitingNotifications;
import pingpong.gateway.tracing.internal.TraceSpan;
import pingpong.gateway.tracing.internal.Tracing;
import pingpong.gateway.worker.Doorbell;

/** The queue of notifications to judge. Each method joins the caller's transaction on {@link Database#work()}. */
public final class Inbox {
    private static final String ADD_ANSWER = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, asked_kind, asked_order_no, traceparent)
                VALUES (?, 'QUERY', ?, ?, ?, ?) RETURNING id)
            INSERT INTO gateway.inbox (due_at, notification_id) SELECT statement_timestamp(), id FROM stored
            RETURNING notification_id
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Tracing tracing;
    private final InboxQueue queue;
    private final WaitingNotifications waiting;
    private final Doorbell doorbell;

    Inbox(Database database, InboxQueue queue, WaitingNotifications waiting, Clock clock, Tracing tracing) {
        this.tracing = tracing;
        this.queue = queue;
        this.waiting = waiting;
        this.doorbell = queue.doorbell();
        this.sql = database.work().sql();
        this.clock = clock;
    }

    /** Rings when this node adds work. */
    public Doorbell doorbell() {
        return doorbell;
    }

    /** Stores the whole answer to a query, and returns its notification's id. */
    public long addAnswer(OrderKey asked, byte[] body) {
        TraceSpan storing = tracing.start(Tracing.Step.STORE, null).with("source", Source.QUERY);
        long id = sql.sql(ADD_ANSWER)
                .params(time(clock.instant()), body, asked.kind(), asked.orderNo())
                .param(storing.traceparent())
                .query(Long.class)
                .single();
        AfterCommit.run(() -> storing.end(null));
        AfterCommit.run(doorbell::ring);
        return id;
    }

    /** @deprecated the gateway asks for this itself whenever an order or the rules change */
    @Deprecated
    public void judgeAgain(Collection<Long> notificationIds) {
        queue.judgeAgain(notificationIds, false);
    }

    /**
     * Has all that waits for the order judged again. The caller holds the order's lock.
     *
     * @deprecated the gateway asks for this itself whenever an order or the rules change
     */
    @Deprecated
    public void judgeOrderAgain(long orderId, boolean lookedUp) {
        queue.judgeAgain(waiting.of(orderId), lookedUp);
    }

    /** Removes the oldest work that no other node has, in the order of arrival. A rollback puts it back. */
    public List<Arrival> take(int most) {
        return queue.take(most, true).arrivals();
    }
}
