package pingpong.gateway.signals;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;

/** What direct:alert was last told of each alert. A node claims an alert while it sends it, and holds no lock. */
record ToldAlerts(JdbcClient sql, Duration remindAfter) {

    private static final String THIS_ONE = " WHERE name = :name AND subject = :subject";

    private static final String IS_NEWS =
            "((told.count = 0) <> (:count = 0) OR :count > told.count AND told.told_at < :remind)";

    /** A survey that is older than the last word on an alert says nothing new, unless the clock has been set back. */
    private static final String IS_LATER = "(told.told_at < :at OR told.told_at > gateway.now())";

    private static final String CLAIM = """
            INSERT INTO gateway.alert_state AS told (name, subject, not_before)
            VALUES (:name, :subject, gateway.now() + :millis * interval '1 millisecond')
            ON CONFLICT (name, subject) DO UPDATE SET not_before = excluded.not_before
            WHERE %s AND coalesce(told.not_before <= gateway.now(), true) AND %s
            RETURNING failures
            """.formatted(IS_LATER, IS_NEWS);

    /** The count follows a fall, so that new trouble is told even while less is outstanding than at the worst. */
    private static final String NOTHING_TO_TELL = """
            UPDATE gateway.alert_state told SET count = least(count, :count), failures = 0, failure = NULL
            %s AND %s AND NOT %s AND (count > :count OR failure IS NOT NULL)
            """.formatted(THIS_ONE, IS_LATER, IS_NEWS);

    private static final String TOLD = """
            UPDATE gateway.alert_state SET count = :count, told_at = :at, not_before = NULL, failures = 0, failure = NULL
            """ + THIS_ONE;
    private static final String FAILED = """
            UPDATE gateway.alert_state
            SET not_before = gateway.now() + :millis * interval '1 millisecond', failures = failures + 1, failure = :failure
            """ + THIS_ONE;

    /** Those that are firing or could not be sent, each as it would be told if it were over. */
    List<Alert> open() {
        return sql.sql("SELECT name, subject FROM gateway.alert_state WHERE count > 0 OR failure IS NOT NULL")
                .query((row, n) -> Alert.over(row.getString("name"), row.getString("subject")))
                .list();
    }

    /** If this node is to send it now: how often that has failed so far. */
    Optional<Integer> claimIfNews(Alert alert, Instant at, Duration lease) {
        Map<String, Object> times = Map.of("at", Sql.time(at), "remind", Sql.time(at.minus(remindAfter)));
        Optional<Integer> claimed = about(alert, CLAIM)
                .params(times)
                .param("millis", lease.toMillis())
                .query((row, n) -> row.getInt("failures"))
                .optional();
        if (claimed.isEmpty()) {
            about(alert, NOTHING_TO_TELL).params(times).update();
        }
        return claimed;
    }

    void markTold(Alert alert, Instant at) {
        about(alert, TOLD).param("at", Sql.time(at)).update();
    }

    void markFailed(Alert alert, Message cause, Duration wait) {
        about(alert, FAILED)
                .param("failure", cause.stored())
                .param("millis", wait.toMillis())
                .update();
    }

    private JdbcClient.StatementSpec about(Alert alert, String statement) {
        return sql.sql(statement)
                .param("name", alert.name())
                .param("subject", alert.subject())
                .param("count", alert.count());
    }
}
