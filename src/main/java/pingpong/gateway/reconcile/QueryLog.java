package pingpong.gateway.reconcile;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/** Each order's queries, as its timeline shows them. The caller holds the order's lock. */
final class QueryLog {
    private static final String LAST_ANSWER = """
            SELECT p.id, p.body, EXISTS (SELECT FROM gateway.notification WHERE id = p.id AND outcome = 'DISMISSED')
            FROM gateway.payload p
            WHERE id = (SELECT notification_id FROM gateway.query
                        WHERE order_id = ? AND outcome = 'ANSWERED' ORDER BY id DESC LIMIT 1)
            """;

    /** A fault's words may differ each time, by a request id, so a run keeps only the latest. */
    private static final String COUNT_AGAIN = """
            UPDATE gateway.query SET times = times + 1, last_at = :now, detail = :detail, notification_id = :notification
            WHERE id = (SELECT max(id) FROM gateway.query WHERE order_id = :order)
              AND outcome = :outcome AND (outcome <> 'ANSWERED' OR :repeated)
            """;

    private static final String ADD = """
            INSERT INTO gateway.query (order_id, first_at, last_at, outcome, detail, notification_id)
            VALUES (:order, :now, :now, :outcome, :detail, :notification)
            """;

    /** The stored answer that a new one repeats. */
    record Repeated(long notificationId, boolean dismissed) {}

    private final Pool pool;

    QueryLog(Pool pool) {
        this.pool = pool;
    }

    /**
     * The order's last answer, if it is still stored and has the same data. All of the data counts, since a later
     * catalogue may read a field that this one does not.
     */
    Optional<Repeated> repeatedBy(long orderId, byte[] answer) {
        return pool.sql()
                .sql(LAST_ANSWER)
                .param(orderId)
                .query((row, number) -> haveSameData(row.getBytes(2), answer)
                        ? Optional.of(new Repeated(row.getLong(1), row.getBoolean(3)))
                        : Optional.<Repeated>empty())
                .optional()
                .orElse(Optional.empty());
    }

    void add(QueryFinding finding, @Nullable Long notification, boolean repeated, Instant now) {
        if (statement(COUNT_AGAIN, finding, notification, now)
                        .param("repeated", repeated)
                        .update()
                == 0) {
            statement(ADD, finding, notification, now).update();
        }
    }

    private static boolean haveSameData(byte[] one, byte[] other) {
        try {
            return Envelope.answerData(one).equals(Envelope.answerData(other));
        } catch (Unreadable e) {
            return false;
        }
    }

    private JdbcClient.StatementSpec statement(
            String statement, QueryFinding finding, @Nullable Long notification, Instant now) {
        return pool.sql()
                .sql(statement)
                .param("order", finding.claim().orderId())
                .param("now", Sql.time(now))
                .param("outcome", finding.outcome().name())
                .param("detail", finding.detail().stored())
                .param("notification", notification);
    }
}
