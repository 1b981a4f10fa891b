package pingpong.gateway.receive.inbox;

import java.util.Collection;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.tracing.TraceSpan;
import pingpong.gateway.settings.tracing.Tracing;
import pingpong.gateway.settings.worker.Doorbell;

/** The way into the queue of work for judging. Each method joins the caller's transaction on {@link Database#work()}. */
public final class Inbox {
    private static final String ADD_ANSWER = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, asked_kind, asked_order_no, traceparent)
                VALUES (gateway.now(), 'QUERY', ?, ?, ?, ?) RETURNING *)
            INSERT INTO gateway.inbox (due_at, keyed_by, notification_id, kind, order_no, bytes)
            SELECT gateway.now(), ?, id, asked_kind, asked_order_no, octet_length(body) FROM stored
            RETURNING notification_id
            """;

    private static final String ADD_ORDER = """
            INSERT INTO gateway.inbox (due_at, again, keyed_by, kind, order_no, looked_up)
            VALUES (gateway.now(), true, ?, ?, ?, ?)
            """;

    /** They are spread over the queue, a hundred to each tenth of a second, so that new notifications do not wait for them all. */
    private static final String ADD_AGAIN = """
            INSERT INTO gateway.inbox (due_at, again, keyed_by, notification_id, kind, order_no, bytes)
            SELECT gateway.now() + (place - 1) / 100 * interval '100 milliseconds', true, ?, n.id,
                   coalesce(kind, ''), coalesce(order_no, ''), octet_length(body)
            FROM unnest(?) WITH ORDINALITY AS again (id, place)
            JOIN gateway.notification n USING (id) JOIN gateway.payload USING (id) LEFT JOIN gateway.orders o ON o.id = n.order_id
            """;

    private final JdbcClient sql;
    private final String catalogue;
    private final Tracing tracing;
    private final Doorbell doorbell = new Doorbell();

    Inbox(Database database, Catalog catalog, Tracing tracing) {
        this.sql = database.work().sql();
        this.catalogue = catalog.fingerprint();
        this.tracing = tracing;
    }

    /** Rings when this node adds work. */
    public Doorbell doorbell() {
        return doorbell;
    }

    /** Stores the whole answer to a query, and returns its notification's id. */
    public long addAnswer(OrderKey asked, byte[] body) {
        TraceSpan storing = tracing.start(Tracing.Step.STORE, null).with("source", Source.QUERY);
        long id = sql.sql(ADD_ANSWER)
                .params(body, asked.kind(), asked.orderNo())
                .param(storing.traceparent())
                .param(catalogue)
                .query(Long.class)
                .single();
        AfterCommit.run(() -> storing.end(null));
        AfterCommit.run(doorbell::ring);
        return id;
    }

    /**
     * Has the order's holds judged again.
     *
     * @param lookedUp whether direct:lookup-order has just said all that it knows of the order
     */
    public void judgeOrder(OrderKey order, boolean lookedUp) {
        sql.sql(ADD_ORDER)
                .params(catalogue, order.kind(), order.orderNo(), lookedUp)
                .update();
        AfterCommit.run(doorbell::ring);
    }

    /** Has these read and judged anew, whatever they are held for. */
    public void judgeAgain(Collection<Long> notificationIds) {
        if (!notificationIds.isEmpty()) {
            sql.sql(ADD_AGAIN).params(catalogue, Sql.ids(notificationIds)).update();
            AfterCommit.run(doorbell::ring);
        }
    }
}
