package pingpong.gateway.console.view;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.handler.DeliveryState;
import pingpong.gateway.handler.HandlerDiagnosis;
import pingpong.gateway.handler.HandlerState;
import pingpong.gateway.handler.HandlerStates;
import pingpong.gateway.problem.text.Message;

/** Why deliveries are not being sent, or would not be if they were replayed. */
final class DeliveryBlockers {
    private static final String CIRCUMSTANCES = """
            SELECT d.id, d.handler, earlier.sequence, earlier.state
            FROM gateway.delivery d
            LEFT JOIN LATERAL (SELECT sequence, state FROM gateway.delivery
                               WHERE order_id = d.order_id AND handler = d.handler AND sequence < d.sequence
                                 AND state IN ('PENDING', 'DEAD')
                               ORDER BY state, sequence LIMIT 1) earlier ON true
            WHERE d.id = ANY (?)
            """;

    private final JdbcClient sql;
    private final Restorations restorations;
    private final HandlerStates states;
    private final HandlerDiagnosis diagnosis;

    public DeliveryBlockers(Database database, HandlerDiagnosis diagnosis) {
        this.sql = database.reports().sql();
        this.restorations = new Restorations(database.reports());
        this.states = new HandlerStates(sql);
        this.diagnosis = diagnosis;
    }

    public Map<Long, Blocker> of(List<Long> deliveryIds) {
        Map<Long, Blocker> blockers = new HashMap<>();
        Map<String, Optional<Message>> obstacles = new HashMap<>();
        if (!deliveryIds.isEmpty() && restorations.current().isPresent()) {
            deliveryIds.forEach(id -> blockers.put(id, Blocker.RESTORED));
        } else if (!deliveryIds.isEmpty()) {
            Map<String, HandlerState> handlers = states.all();
            sql.sql(CIRCUMSTANCES).param(Sql.ids(deliveryIds)).query(row -> {
                String handler = row.getString("handler");
                blockers.put(
                        row.getLong("id"),
                        blocker(
                                row,
                                handlers.getOrDefault(handler, HandlerState.UNKNOWN),
                                obstacles.computeIfAbsent(handler, diagnosis::whyNoAttempts)));
            });
        }
        return blockers;
    }

    /** What needs a person comes before what ends by itself. */
    private static Blocker blocker(ResultSet row, HandlerState handler, Optional<Message> obstacle)
            throws SQLException {
        String earlier = row.getString("state");
        if (DeliveryState.DEAD.name().equals(earlier)) {
            return Blocker.of(ConsoleMessages.BLOCKED_BY_DEAD_RESULT.with(row.getInt("sequence")));
        }
        if (handler.paused()) {
            return Blocker.of(ConsoleMessages.BLOCKED_BY_PAUSE.with());
        }
        if (obstacle.isPresent()) {
            return Blocker.of(ConsoleMessages.BLOCKED_ON_THIS_NODE.with(obstacle.get()));
        }
        if (handler.suspendedUntil() != null) {
            return new Blocker(ConsoleMessages.BLOCKED_BY_RETRY_AFTER.with(), handler.suspendedUntil());
        }
        if (handler.probed()) {
            return Blocker.of(ConsoleMessages.BLOCKED_BY_PROBING.with());
        }
        return earlier == null
                ? Blocker.NONE
                : Blocker.of(ConsoleMessages.BLOCKED_BY_EARLIER_RESULT.with(row.getInt("sequence")));
    }
}
