package pingpong.gateway.reconcile;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;

/** Reads how polling stands, for the whole cluster. */
final class ReadPollingState {
    private static final String STATE = """
            SELECT last_answer_at, setup_fault, setup_fault_at,
                   CASE WHEN paused_until > gateway.now() THEN paused_until END AS paused_until,
                   CASE WHEN slowed_until > gateway.now() THEN slowed_until END AS slowed_until,
                   (SELECT count(*) FROM gateway.orders WHERE next_query_at <= gateway.now() AND kind = ANY(:kinds)) AS due,
                   (SELECT count(*) FROM gateway.orders WHERE overdue_at IS NOT NULL) AS overdue
            FROM gateway.polling
            """;

    private final JdbcClient sql;

    ReadPollingState(JdbcClient sql) {
        this.sql = sql;
    }

    Polling.State of(boolean enabled, List<String> kinds) {
        return sql.sql(STATE)
                .param("kinds", Sql.column("text", kinds, kind -> kind))
                .query((row, number) -> new Polling.State(
                        enabled,
                        kinds,
                        row.getLong("due"),
                        row.getLong("overdue"),
                        Sql.instantOrNull(row, "last_answer_at"),
                        Sql.instantOrNull(row, "paused_until"),
                        Sql.instantOrNull(row, "slowed_until"),
                        Message.parseOrNull(row.getString("setup_fault")),
                        Sql.instantOrNull(row, "setup_fault_at")))
                .single();
    }
}
