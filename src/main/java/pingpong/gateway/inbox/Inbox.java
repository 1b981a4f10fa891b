package pingpong.gateway.inbox;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.worker.Doorbell;

/** The queue of notifications to judge. Each method joins the caller's transaction on {@link Database#work()}. */
public final class Inbox {
    private static final String ADD_ANSWER = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, asked_kind, asked_order_no)
                VALUES (?, 'QUERY', ?, ?, ?) RETURNING id, received_at)
            INSERT INTO gateway.inbox (due_at, notification_id) SELECT received_at, id FROM stored
            RETURNING notification_id
            """;
    private static final String AGAIN = """
            INSERT INTO gateway.inbox (due_at, notification_id, again) SELECT ?, unnest(?), true
            """;
    /**
     * A mismatch was released against the registration as it stood, so that release lapses. The concatenation keeps the
     * planner off the indexes by outcome, which hold every order's rows.
     */
    private static final String AGAIN_FOR_ORDER = """
            WITH lapsed AS (
                UPDATE gateway.notification SET waived = array_remove(waived, 'MISMATCH')
                WHERE id = ANY (ARRAY(SELECT id FROM gateway.notification
                                      WHERE order_id = :order AND 'MISMATCH' = ANY (waived) FOR UPDATE SKIP LOCKED)))
            INSERT INTO gateway.inbox (due_at, notification_id, again, looked_up)
            SELECT :now, id, true, :lookedUp FROM gateway.notification
            WHERE order_id = :order AND outcome || '' IN ('HELD', 'PENDING')
            """;

    private static final String TAKE = """
            WITH taken AS (
                DELETE FROM gateway.inbox WHERE ctid = ANY (ARRAY(
                    SELECT ctid FROM gateway.inbox WHERE due_at <= ? ORDER BY due_at, id LIMIT ? FOR UPDATE SKIP LOCKED))
                RETURNING notification_id, again, looked_up)
            SELECT p.id, p.received_at, p.body, p.asked_kind, p.asked_order_no, t.again, t.looked_up
            FROM (SELECT notification_id, bool_or(again) AS again, bool_or(looked_up) AS looked_up
                  FROM taken GROUP BY notification_id) t
            CROSS JOIN LATERAL (SELECT * FROM gateway.payload WHERE id = t.notification_id OFFSET 0) p
            ORDER BY t.notification_id
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Doorbell doorbell = new Doorbell();

    Inbox(Database database, Clock clock) {
        this.sql = database.work().sql();
        this.clock = clock;
    }

    /** Rings when this node adds work. */
    public Doorbell doorbell() {
        return doorbell;
    }

    /** Stores the whole answer to a query, and returns its notification's id. */
    public long addAnswer(OrderKey asked, byte[] body) {
        long id = sql.sql(ADD_ANSWER)
                .params(time(clock.instant()), body, asked.kind(), asked.orderNo())
                .query(Long.class)
                .single();
        AfterCommit.run(doorbell::ring);
        return id;
    }

    public void judgeAgain(Collection<Long> notificationIds) {
        if (!notificationIds.isEmpty()) {
            sql.sql(AGAIN)
                    .params(time(clock.instant()), Sql.ids(notificationIds))
                    .update();
            AfterCommit.run(doorbell::ring);
        }
    }

    /** Has all that waits for the order judged again. The caller holds the order's lock, so nothing is missed. */
    public void judgeOrderAgain(long orderId, boolean lookedUp) {
        if (sql.sql(AGAIN_FOR_ORDER)
                        .params(Map.of("now", time(clock.instant()), "lookedUp", lookedUp, "order", orderId))
                        .update()
                > 0) {
            AfterCommit.run(doorbell::ring);
        }
    }

    /** Removes the oldest work that no other node has, in the order of arrival. A rollback puts it back. */
    public List<Arrival> take(int most) {
        return sql.sql(TAKE)
                .params(time(clock.instant()), most)
                .query((row, n) -> new Arrival(
                        row.getLong("id"),
                        Sql.instant(row, "received_at"),
                        row.getBytes("body"),
                        row.getString("asked_kind") == null
                                ? null
                                : new OrderKey(row.getString("asked_kind"), row.getString("asked_order_no")),
                        row.getBoolean("again"),
                        row.getBoolean("looked_up")))
                .list();
    }
}
