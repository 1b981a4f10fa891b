package pingpong.gateway.console.view.internal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.handler.internal.DeliveryState;
import pingpong.gateway.handler.internal.HandlerDiagnosis;
import pingpong.gateway.handler.internal.HandlerState;
import pingpong.gateway.handler.internal.HandlerStates;

/** Why deliveries are not being sent, or would not be if they were replayed. */
public final class DeliveryBlockers {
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

    public DeliveryBlockers(Database database, HandlerDiagnosis diagnosis, Clock clock) {
        this.sql = database.reports().sql();
        this.restorations = new Restorations(database.reports());
        this.states = new HandlerStates(sql, clock);
        this.diagnosis = diagnosis;
    }

    public Map<Long, Blocker> of(List<Long> deliveryIds) {
        Map<Long, Blocker> blockers = new HashMap<>();
        Map<String, Optional<String>> obstacles = new HashMap<>();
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
    private static Blocker blocker(ResultSet row, HandlerState handler, Optional<String> obstacle) throws SQLException {
        String earlier = row.getString("state");
        if (DeliveryState.DEAD.name().equals(earlier)) {
            return Blocker.of("The order's earlier result " + row.getInt("sequence")
                    + " is dead at this handler. Replay or dismiss that first");
        }
        if (handler.paused()) {
            return Blocker.of("The handler is paused");
        }
        if (obstacle.isPresent()) {
            return Blocker.of("The handler cannot run on this node: " + obstacle.get());
        }
        if (handler.suspendedUntil() != null) {
            return new Blocker("The handler is suspended by its destination's Retry-After", handler.suspendedUntil());
        }
        if (handler.probed()) {
            return Blocker.of(
                    "The destination seems to be down, so the handler tries one delivery at a time until one succeeds");
        }
        return earlier == null
                ? Blocker.NONE
                : Blocker.of(
                        "The order's earlier result " + row.getInt("sequence") + " has not reached this handler yet");
    }
}
