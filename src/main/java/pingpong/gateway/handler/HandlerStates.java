package pingpong.gateway.handler;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;

/** Reads how the handlers stand. */
public record HandlerStates(JdbcClient sql) {
    public static final Duration READY_FOR = Duration.ofSeconds(15);

    /** A success ends the failing only after a while, so that a handler that fails every other attempt shows too. */
    public static final String FAILED_LATELY =
            "(NOT recovered OR failed_at BETWEEN gateway.now() - interval '30 seconds' AND gateway.now() + interval '30 seconds')";

    /** By its rate limit or a Retry-After. A clock that is set back ends that, or all new deliveries would wait for it. */
    public static final String HELD_OFF =
            "(not_before > gateway.now() AND NOT %s)".formatted(Sql.clockWentBackSince("limited_at"));

    /** Failures count only while a delivery that failed is unfinished. */
    private static final String STATES = """
            SELECT name, paused, paused_at, paused_at_start, quiet_until, failing_since, probed,
                   ready_at > gateway.now() - interval '%d seconds' AS ready,
                   CASE WHEN suspended AND %s THEN not_before END AS suspended_until,
                   CASE WHEN %s THEN coalesce(
                       (SELECT last_error FROM gateway.delivery
                        WHERE id = h.failed_delivery AND state IN ('PENDING', 'DEAD')),
                       (SELECT last_error FROM gateway.delivery
                        WHERE handler = h.name AND state = 'PENDING' AND last_error IS NOT NULL
                        ORDER BY parked DESC, due_at DESC LIMIT 1)) END AS last_error
            FROM gateway.handler h
            """.formatted(READY_FOR.toSeconds(), HELD_OFF, FAILED_LATELY);

    /** By name, in its order. */
    public Map<String, HandlerState> all() {
        Map<String, HandlerState> states = new TreeMap<>();
        sql.sql(STATES).query(row -> {
            Message error = Message.parseOrNull(row.getString("last_error"));
            states.put(
                    row.getString("name"),
                    new HandlerState(
                            row.getBoolean("paused"),
                            Sql.instantOrNull(row, "paused_at"),
                            row.getBoolean("paused_at_start"),
                            Sql.instantOrNull(row, "quiet_until"),
                            row.getBoolean("ready"),
                            error == null ? null : Sql.instantOrNull(row, "failing_since"),
                            error,
                            error != null && row.getBoolean("probed"),
                            Sql.instantOrNull(row, "suspended_until")));
        });
        return states;
    }
}
