package pingpong.gateway.signals.assessment;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.ThisNode;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.handler.HandlerState;
import pingpong.gateway.handler.HandlerStates;
import pingpong.gateway.problem.text.Message;

/** Reads only unfinished rows, each by a partial index, so its cost does not grow with the history. */
final class TakeSurvey {
    private static final Survey.Waiting NONE = new Survey.Waiting(0, Duration.ZERO);

    private static final String HELD = """
            SELECT reason AS name, count(*), min(received_at) AS oldest
            FROM gateway.notification WHERE outcome = 'HELD' GROUP BY reason
            """;
    private static final String PENDING = """
            SELECT handler AS name, count(*), min(queued_at) AS oldest
            FROM gateway.delivery WHERE state = 'PENDING' GROUP BY handler
            """;
    private static final String DEAD = """
            SELECT handler AS name, count(*), min(finished_at) AS oldest
            FROM gateway.delivery WHERE state = 'DEAD' GROUP BY handler
            """;
    private static final String INBOX = "SELECT count(*), min(due_at) AS oldest FROM gateway.inbox";
    private static final String OVERDUE =
            "SELECT count(*), min(overdue_at) AS oldest FROM gateway.orders WHERE overdue_at IS NOT NULL";
    private static final String REST = """
            SELECT nodes.*, setup_fault, setup_fault_at FROM gateway.polling,
                   (SELECT count(*) AS nodes, count(DISTINCT rules) AS rule_sets FROM gateway.node WHERE %s) nodes
            """.formatted(ThisNode.ALIVE);

    private final JdbcClient sql;

    TakeSurvey(JdbcClient sql) {
        this.sql = sql;
    }

    Survey now() {
        Instant now = Sql.now(sql);
        Map<String, Survey.Waiting> held = byName(HELD, now);
        Stream.of(HoldReason.values()).forEach(reason -> held.putIfAbsent(reason.name(), NONE));
        List<Survey.HandlerCounts> handlers = handlers(now);
        Survey.Waiting inbox =
                sql.sql(INBOX).query((row, n) -> waiting(row, now)).single();
        Survey.Waiting overdue =
                sql.sql(OVERDUE).query((row, n) -> waiting(row, now)).single();
        return sql.sql(REST)
                .query((row, n) -> new Survey(
                        now,
                        inbox,
                        held,
                        handlers,
                        overdue,
                        Message.parseOrNull(row.getString("setup_fault")),
                        Sql.instantOrNull(row, "setup_fault_at"),
                        row.getLong("nodes"),
                        row.getLong("rule_sets")))
                .single();
    }

    private List<Survey.HandlerCounts> handlers(Instant now) {
        Map<String, HandlerState> states = new HandlerStates(sql).all();
        Map<String, Survey.Waiting> pending = byName(PENDING, now);
        Map<String, Survey.Waiting> dead = byName(DEAD, now);
        return Stream.of(states.keySet(), pending.keySet(), dead.keySet())
                .flatMap(Set::stream)
                .distinct()
                .map(name -> new Survey.HandlerCounts(
                        name,
                        states.getOrDefault(name, HandlerState.UNKNOWN),
                        pending.getOrDefault(name, NONE),
                        dead.getOrDefault(name, NONE)))
                .toList();
    }

    private Map<String, Survey.Waiting> byName(String statement, Instant now) {
        Map<String, Survey.Waiting> found = new TreeMap<>();
        sql.sql(statement).query(row -> {
            found.put(row.getString("name"), waiting(row, now));
        });
        return found;
    }

    static Survey.Waiting waiting(ResultSet row, Instant now) throws SQLException {
        Instant oldest = Sql.instantOrNull(row, "oldest");
        return new Survey.Waiting(
                row.getLong("count"),
                oldest == null || oldest.isAfter(now) ? Duration.ZERO : Duration.between(oldest, now));
    }
}
