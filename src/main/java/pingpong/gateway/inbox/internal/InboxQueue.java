package pingpong.gateway.inbox.internal;

import static pingpong.gateway.database.Sql.time;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.database.internal.QueueStart;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.worker.Doorbell;

/**
 * The work for judging. Each method joins the caller's transaction. Its times are by the database's clock, since they
 * decide the order of judging, and the nodes' clocks may disagree.
 */
public final class InboxQueue {
    private static final String AGAIN = """
            INSERT INTO gateway.inbox (due_at, notification_id, again, looked_up)
            SELECT statement_timestamp() + (n - 1) / 100 * 100 * ? * interval '1 millisecond', id, true, ?
            FROM unnest(?) WITH ORDINALITY AS again (id, n)
            """;

    private static final int MOST_BYTES = 2 << 20;

    /** More than this for one order would stand in the way of new notifications. */
    private static final int MOST_AT_ONCE = 200;

    private static final String TAKE =
            taking("due_at >= ? AND due_at <= statement_timestamp() AND aside_kind IS NULL", "due_at, id");

    private static final String OLDEST =
            "SELECT least(statement_timestamp(), (SELECT due_at FROM gateway.inbox ORDER BY due_at, id LIMIT 1)) AS oldest";

    /** How long a push waits for its commit before it is refused. PingPong waits ten seconds. */
    public static final Duration PATIENCE = Duration.ofSeconds(8);

    /** A push that took longer than this to commit was not acknowledged, so no later one has overtaken it. */
    private static final Duration LONGEST_COMMIT = PATIENCE.plusSeconds(2);

    /** A row that another transaction has deleted stays visible until that one commits. */
    private static final String OVERTAKEN = newOnes(
            "due_at BETWEEN ? AND ? AND notification_id < ? AND aside_kind IS NULL AND notification_id <> ALL (?)");

    private final JdbcClient sql;
    private final QueueStart start;
    private final Doorbell doorbell = new Doorbell();
    private final LongAdder pushes = new LongAdder();

    /**
     * @param arrivals in the order of arrival
     * @param dueAt when each of them fell due, by its id
     */
    public record Taken(List<Arrival> arrivals, Map<Long, Instant> dueAt) {
        static Taken by(JdbcClient.StatementSpec statement) {
            Map<Long, Instant> dueAt = new HashMap<>();
            return new Taken(
                    statement
                            .query((row, n) -> {
                                dueAt.put(row.getLong("id"), Sql.instant(row, "due_at"));
                                return Payloads.arrival(row, n);
                            })
                            .list(),
                    dueAt);
        }

        long lastId() {
            return arrivals.get(arrivals.size() - 1).id();
        }
    }

    /** Its parameters are those of the condition, whether to take work to judge again, and how many at most. */
    static String taking(String condition, String order) {
        return """
            WITH free AS (
                SELECT ctid, due_at, id, notification_id FROM gateway.inbox WHERE %1$s AND (? OR NOT again) AND %5$s
                ORDER BY %2$s LIMIT ? FOR UPDATE SKIP LOCKED),
            sized AS (
                SELECT ctid AS place, sum((SELECT octet_length(body) FROM gateway.payload WHERE id = notification_id))
                    OVER (ORDER BY %2$s ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before FROM free),
            taken AS (
                DELETE FROM gateway.inbox
                WHERE ctid = ANY (ARRAY(SELECT place FROM sized WHERE coalesce(bytes_before, 0) < %3$s))
                RETURNING coalesce(waiting_since, due_at) AS due_at, notification_id, again, looked_up)
            SELECT %4$s, t.again, t.looked_up, t.due_at
            FROM (SELECT notification_id, bool_or(again) AS again, bool_or(looked_up) AS looked_up, max(due_at) AS due_at
                  FROM taken GROUP BY notification_id) t
            CROSS JOIN LATERAL (SELECT * FROM gateway.payload WHERE id = t.notification_id OFFSET 0) p
            ORDER BY t.notification_id
            """.formatted(condition, order, MOST_BYTES, Payloads.COLUMNS, Restorations.MAY_WORK);
    }

    /** Reads the notifications that have not been judged yet, and leaves them where they are. */
    static String newOnes(String condition) {
        return """
            SELECT %s, false AS again, false AS looked_up
            FROM (SELECT notification_id FROM gateway.inbox WHERE %s AND NOT again OFFSET 0) i
            CROSS JOIN LATERAL (SELECT * FROM gateway.payload WHERE id = i.notification_id OFFSET 0) p
            """.formatted(Payloads.COLUMNS, condition);
    }

    public InboxQueue(JdbcClient sql) {
        this.sql = sql;
        this.start = new QueueStart(() ->
                sql.sql(OLDEST).query((row, n) -> Sql.instant(row, "oldest")).single());
    }

    /** Rings when this node adds work. */
    public Doorbell doorbell() {
        return doorbell;
    }

    /** This node has committed so many more. */
    public void notePushes(int count) {
        pushes.add(count);
        doorbell.ring();
    }

    /** How many this node has stored since it started. */
    public long pushes() {
        return pushes.sum();
    }

    /** @param lookedUp whether direct:lookup-order has just said all that it knows of their order */
    public void judgeAgain(Collection<Long> notificationIds, boolean lookedUp) {
        add(notificationIds, notificationIds.size() > MOST_AT_ONCE ? 1 : 0, lookedUp);
    }

    /** A hundred fall due in each tenth of a second, so that new notifications do not wait for them all. */
    public void judgeAgainGradually(Collection<Long> notificationIds) {
        add(notificationIds, 1, false);
    }

    /** Removes the oldest work that no other node has. A rollback puts it back. */
    public Taken take(int most, boolean alsoAgain) {
        return Taken.by(sql.sql(TAKE).params(time(start.get()), alsoAgain, most));
    }

    /** New notifications that arrived before the last of these, and that other nodes have taken but not yet judged. */
    public List<Arrival> overtakenBy(Taken taken) {
        return sql.sql(OVERTAKEN)
                .param(time(start.get().minus(LONGEST_COMMIT)))
                .params(time(Collections.max(taken.dueAt.values())), taken.lastId(), Sql.ids(taken.dueAt.keySet()))
                .query(Payloads::arrival)
                .list();
    }

    private void add(Collection<Long> notificationIds, int millisApart, boolean lookedUp) {
        if (!notificationIds.isEmpty()) {
            sql.sql(AGAIN)
                    .params(millisApart, lookedUp, Sql.ids(notificationIds))
                    .update();
            AfterCommit.run(doorbell::ring);
        }
    }
}
