package pingpong.gateway.reconcile;

import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.reconcile.client.ClientMessages;
import pingpong.gateway.reconcile.client.QueryOutcome;

/** Records, for each kind, whether its queries fail. Each method joins the caller's transaction. */
public record QueryFailures(JdbcClient sql) {
    /** An answer ends the failing only after a while, so that it also shows when every other query fails. */
    public static final String FAILED_LATELY =
            "(NOT f.recovered OR abs(extract(epoch FROM f.failed_at - :now::timestamptz)) < 30)";

    private static final String FAILED = """
            INSERT INTO gateway.query_failure AS f (kind, order_id, failing_since, failed_at, recovered)
            VALUES (:kind, :order, :now, :now, false)
            ON CONFLICT (kind) DO UPDATE
            SET failing_since = CASE WHEN %s THEN f.failing_since ELSE excluded.failing_since END,
                order_id = excluded.order_id, failed_at = excluded.failed_at, recovered = false
            """.formatted(FAILED_LATELY);
    private static final String ANSWERED =
            "UPDATE gateway.query_failure SET recovered = true WHERE kind = ? AND NOT recovered";

    public void note(String kind, long orderId, QueryOutcome outcome, Instant now) {
        if (outcome.isAnswer()) {
            sql.sql(ANSWERED).param(kind).update();
        } else if (outcome == QueryOutcome.FAILED) {
            sql.sql(FAILED)
                    .param("kind", kind)
                    .param("order", orderId)
                    .param("now", Sql.time(now))
                    .update();
        }
    }

    /** They may repeat an order's values, and erasure looks for those only in that order's queries. */
    public static Message withoutPingPongsWords(Message detail) {
        // The pattern is for a detail that was stored without its code.
        return detail.without(ClientMessages.ANSWER_DETAILS).map(text -> text.replaceFirst("( \\(HTTP \\d+).*", "$1)"));
    }
}
