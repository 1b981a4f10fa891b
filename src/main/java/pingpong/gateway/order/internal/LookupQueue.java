package pingpong.gateway.order.internal;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;
import pingpong.gateway.worker.internal.BackOff;

/** The orders that the user's direct:lookup-order is to be asked about. Each method joins the caller's transaction. */
public final class LookupQueue {
    private static final BackOff WAIT = new BackOff(Duration.ofSeconds(5), Duration.ofMinutes(5));

    /** The wait after each attempt; the last stands for all later ones. */
    private static final List<Long> WAIT_SECONDS = IntStream.rangeClosed(1, 7)
            .mapToObj(attempt -> WAIT.after(attempt).toSeconds())
            .toList();

    private static final String ASK =
            "INSERT INTO gateway.lookup (due_at, order_id) SELECT ?, unnest(?) ON CONFLICT DO NOTHING";

    /** The next try is set before this one, so that a crash or a hang needs no handling of its own. */
    private static final String CLAIM = """
            UPDATE gateway.lookup l
            SET attempts = attempts + 1,
                due_at = :now + (:waits::bigint[])[least(attempts + 1, cardinality( :waits ))] * interval '1 second'
            FROM gateway.orders o
            WHERE o.id = l.order_id AND l.order_id = ANY (ARRAY(
                SELECT order_id FROM gateway.lookup WHERE due_at <= :now ORDER BY due_at LIMIT 100
                FOR UPDATE SKIP LOCKED))
            RETURNING o.id, o.kind, o.order_no, l.attempts
            """;

    private final JdbcClient sql;
    private final Clock clock;

    public record Due(long orderId, OrderKey order, int attempt) {}

    public LookupQueue(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    public void askAbout(Collection<Long> orderIds) {
        if (!orderIds.isEmpty()) {
            sql.sql(ASK).params(time(clock.instant()), Sql.ids(orderIds)).update();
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

    List<Due> claimDue() {
        return sql.sql(CLAIM)
                .param("now", time(clock.instant()))
                .param("waits", Sql.ids(WAIT_SECONDS))
                .query((row, n) -> new Due(
                        row.getLong("id"),
                        new OrderKey(row.getString("kind"), row.getString("order_no")),
                        row.getInt("attempts")))
                .list();
    }

    void markAnswered(long orderId) {
        sql.sql("DELETE FROM gateway.lookup WHERE order_id = ?").param(orderId).update();
    }
}
