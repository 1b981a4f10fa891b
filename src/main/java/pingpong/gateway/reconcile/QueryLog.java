package pingpong.gateway.reconcile;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/** Each order's queries, as its timeline shows them. The caller holds the order's lock. */
final class QueryLog {
    private static final String SAME_LAST_ANSWER = """
            SELECT notification_id
            FROM (SELECT detail, notification_id FROM gateway.query
                  WHERE order_id = :order AND outcome = 'ANSWERED' ORDER BY id DESC LIMIT 1) last
            WHERE detail = :detail
            """;

    /** A fault's words may differ each time, by a request id, so a run keeps only the latest. */
    private static final String COUNT_AGAIN = """
            UPDATE gateway.query SET times = times + 1, last_at = :now, detail = :detail, notification_id = :notification
            WHERE id = (SELECT max(id) FROM gateway.query WHERE order_id = :order)
              AND outcome = :outcome AND (outcome <> 'ANSWERED' OR detail = :detail)
            """;

    private static final String ADD = """
            INSERT INTO gateway.query (order_id, first_at, last_at, outcome, detail, notification_id)
            VALUES (:order, :now, :now, :outcome, :detail, :notification)
            """;

    private final Pool pool;

    QueryLog(Pool pool) {
        this.pool = pool;
    }

    /** The stored notification, if the order's last answer said the same as this one. */
    Optional<Long> sameLastAnswer(Finding finding) {
        return pool.sql()
                .sql(SAME_LAST_ANSWER)
                .param("order", finding.claim().orderId())
                .param("detail", finding.detail())
                .query(Long.class)
                .optional();
    }

    void add(Finding finding, @Nullable Long notification, Instant now) {
        if (write(COUNT_AGAIN, finding, notification, now) == 0) {
            write(ADD, finding, notification, now);
        }
    }

    private int write(String statement, Finding finding, @Nullable Long notification, Instant now) {
        return pool.sql()
                .sql(statement)
                .param("order", finding.claim().orderId())
                .param("now", Sql.time(now))
                .param("outcome", finding.outcome().name())
                .param("detail", finding.detail())
                .param("notification", notification)
                .update();
    }
}
