package pingpong.gateway.reconcile;

import java.time.Clock;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.text.Message;

/** Reads how polling stands, for the whole cluster. */
final class ReadPollingState {
    private static final String STATE = """
            SELECT last_answer_at, setup_fault, setup_fault_at,
                   CASE WHEN paused_until > clock_timestamp() THEN paused_until END AS paused_until,
                   CASE WHEN slowed_until > clock_timestamp() THEN slowed_until END AS slowed_until,
                   (SELECT count(*) FROM gateway.orders WHERE next_query_at <= :now AND kind = ANY(:kinds)) AS due,
                   (SELECT count(*) FROM gateway.orders WHERE overdue_at IS NOT NULL) AS overdue
            FROM gateway.polling
            """;

    private final JdbcClient sql;
    private final Clock clock;

    ReadPollingState(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    Polling.State of(boolean enabled, List<String> kinds) {
        return sql.sql(STATE)
                .param("now", Sql.time(clock.instant()))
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
