package pingpong.gateway.signals;

import static java.util.stream.Collectors.toMap;
import static pingpong.gateway.database.Sql.time;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.HoldReason;
import pingpong.gateway.node.ThisNode;

/** Reads only unfinished rows, each by a partial index, so its cost does not grow with the history. */
final class TakeSurvey {
    private static final Duration LATELY = Duration.ofMinutes(30);

    private static final String HELD =
            "SELECT reason, count(*) FROM gateway.notification WHERE outcome = 'HELD' GROUP BY reason";

    private static final String HANDLERS = """
            SELECT name, paused, length, oldest, dead FROM gateway.handler
            FULL JOIN (SELECT handler AS name, count(*) AS length, min(queued_at) AS oldest
                       FROM gateway.delivery WHERE state = 'PENDING' GROUP BY handler) pending USING (name)
            FULL JOIN (SELECT handler AS name, count(*) AS dead
                       FROM gateway.delivery WHERE state = 'DEAD' GROUP BY handler) dead USING (name)
            """;

    /** Strangers' requests, which do not name an app id, are no sign of a fault here. */
    private static final String REFUSED = """
            SELECT reason, sum(refused) AS count FROM gateway.refusal_count
            WHERE minute >= :lately AND reason NOT IN ('NO_SIGNATURE', 'MALFORMED_SIGNATURE', 'TOO_LARGE', 'TOO_SLOW')
              AND NOT EXISTS (SELECT FROM gateway.notification WHERE received_at >= :lately AND source = 'PUSH')
            GROUP BY reason
            """;

    private static final String REST = """
            SELECT inbox.*, nodes.*, (SELECT setup_fault FROM gateway.polling),
                   (SELECT count(*) FROM gateway.orders WHERE overdue_at IS NOT NULL) AS overdue
            FROM (SELECT count(*) AS length, min(due_at) AS oldest FROM gateway.inbox) inbox,
                 (SELECT count(*) AS nodes, count(DISTINCT rules) AS rule_sets, min(reload_error) AS reload_error
                  FROM gateway.node WHERE %s) nodes
            """.formatted(ThisNode.ALIVE);

    private final JdbcClient sql;
    private final Clock clock;

    TakeSurvey(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    Survey now() {
        Instant now = clock.instant();
        Map<String, Long> held = Stream.of(HoldReason.values()).collect(toMap(Enum::name, reason -> 0L));
        sql.sql(HELD).query(row -> {
            held.put(row.getString("reason"), row.getLong("count"));
        });
        List<Survey.HandlerCounts> handlers = sql.sql(HANDLERS)
                .query((row, n) -> new Survey.HandlerCounts(
                        row.getString("name"), row.getBoolean("paused"), queue(row, now), row.getLong("dead")))
                .list();
        Map<String, Long> refused = new TreeMap<>();
        sql.sql(REFUSED).param("lately", time(now.minus(LATELY))).query(row -> {
            refused.put(row.getString("reason"), row.getLong("count"));
        });
        return sql.sql(REST)
                .query((row, n) -> new Survey(
                        now,
                        queue(row, now),
                        held,
                        handlers,
                        row.getLong("overdue"),
                        row.getString("setup_fault"),
                        refused,
                        row.getLong("nodes"),
                        row.getLong("rule_sets"),
                        row.getString("reload_error")))
                .single();
    }

    private static Survey.Queue queue(ResultSet row, Instant now) throws SQLException {
        Instant oldest = Sql.instantOrNull(row, "oldest");
        return new Survey.Queue(
                row.getLong("length"),
                oldest == null || oldest.isAfter(now) ? Duration.ZERO : Duration.between(oldest, now));
    }
}
