package pingpong.gateway.order;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.worker.BackOff;

/** The orders that the user's direct:lookup-order is to be asked about. Each method joins the caller's transaction. */
public final class LookupQueue {
    private static final BackOff WAIT = new BackOff(Duration.ofSeconds(5), Duration.ofMinutes(5));

    /** A call that has not ended by then is made again. */
    static final Duration DEADLINE = Duration.ofSeconds(30);

    private static final String ASK =
            "INSERT INTO gateway.lookup (due_at, order_id) SELECT gateway.now(), unnest(?) ON CONFLICT DO NOTHING";

    /** The next try is set before this one, so that a crash or a hang needs no handling of its own. */
    private static final String CLAIM = """
            UPDATE gateway.lookup l
            SET attempts = attempts + 1, due_at = gateway.now() + make_interval(secs => :deadline)
            FROM gateway.orders o
            WHERE o.id = l.order_id AND l.order_id = ANY (ARRAY(
                SELECT order_id FROM gateway.lookup WHERE due_at <= gateway.now() ORDER BY due_at LIMIT :most
                FOR UPDATE SKIP LOCKED))
            RETURNING o.id, o.kind, o.order_no, l.attempts
            """;

    private final JdbcClient sql;

    public record Due(long orderId, OrderKey order, int attempt) {}

    public LookupQueue(JdbcClient sql) {
        this.sql = sql;
    }

    public void askAbout(Collection<Long> orderIds) {
        if (!orderIds.isEmpty()) {
            sql.sql(ASK).param(Sql.ids(orderIds)).update();
        }
    }

    /** Of these orders, those whose look-up has not been answered. */
    public Set<Long> unanswered(Collection<Long> orderIds) {
        return orderIds.isEmpty()
                ? Set.of()
                : Set.copyOf(sql.sql("SELECT order_id FROM gateway.lookup WHERE order_id = ANY (?)")
                        .param(Sql.ids(orderIds))
                        .query((row, n) -> row.getLong(1))
                        .list());
    }

    List<Due> claimDue(int most) {
        return sql.sql(CLAIM)
                .param("deadline", DEADLINE.toSeconds())
                .param("most", most)
                .query((row, n) -> new Due(
                        row.getLong("id"),
                        new OrderKey(row.getString("kind"), row.getString("order_no")),
                        row.getInt("attempts")))
                .list();
    }

    void markFailed(Due lookup) {
        sql.sql(
                        "UPDATE gateway.lookup SET due_at = gateway.now() + ? * interval '1 millisecond' WHERE order_id = ? AND attempts = ?")
                .params(WAIT.after(lookup.attempt).toMillis(), lookup.orderId, lookup.attempt)
                .update();
    }

    void markAnswered(long orderId) {
        sql.sql("DELETE FROM gateway.lookup WHERE order_id = ?").param(orderId).update();
    }
}
