package pingpong.gateway.console.view.internal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.handler.internal.DeliveryState;
import pingpong.gateway.handler.internal.HandlerDiagnosis;

/** Why deliveries are not being sent, or would not be if they were replayed. */
public final class DeliveryBlockers {
    /** A shorter wait than a second is a rate limit at work, and blocks nothing. */
    private static final String CIRCUMSTANCES = """
            SELECT d.id, d.handler, h.paused, earlier.sequence, earlier.state,
                   CASE WHEN h.not_before > clock_timestamp() + interval '1 second' THEN h.not_before END AS not_before
            FROM gateway.delivery d
            LEFT JOIN gateway.handler h ON h.name = d.handler
            LEFT JOIN LATERAL (SELECT sequence, state FROM gateway.delivery
                               WHERE order_id = d.order_id AND handler = d.handler AND sequence < d.sequence
                                 AND state || '' IN ('PENDING', 'DEAD')
                               ORDER BY state, sequence LIMIT 1) earlier ON true
            WHERE d.id = ANY (?)
            """;

    private final JdbcClient sql;
    private final HandlerDiagnosis diagnosis;

    public DeliveryBlockers(Database database, HandlerDiagnosis diagnosis) {
        this.sql = database.reports().sql();
        this.diagnosis = diagnosis;
    }

    public Map<Long, Blocker> of(List<Long> deliveryIds) {
        Map<Long, Blocker> blockers = new HashMap<>();
        Map<String, Optional<String>> obstacles = new HashMap<>();
        if (!deliveryIds.isEmpty()) {
            sql.sql(CIRCUMSTANCES).param(Sql.ids(deliveryIds)).query(row -> {
                blockers.put(
                        row.getLong("id"),
                        blocker(row, obstacles.computeIfAbsent(row.getString("handler"), diagnosis::whyNoAttempts)));
            });
        }
        return blockers;
    }

    /** What needs a person comes before what ends by itself. */
    private static Blocker blocker(ResultSet row, Optional<String> obstacle) throws SQLException {
        String earlier = row.getString("state");
        Instant notBefore = Sql.instantOrNull(row, "not_before");
        if (DeliveryState.DEAD.name().equals(earlier)) {
            return Blocker.of("The order's earlier result " + row.getInt("sequence")
                    + " is dead at this handler. Replay or dismiss that first");
        }
        if (row.getBoolean("paused")) {
            return Blocker.of("The handler is paused");
        }
        if (obstacle.isPresent()) {
            return Blocker.of("The handler cannot run on this node: " + obstacle.get());
        }
        if (notBefore != null) {
            return new Blocker(
                    "The handler is suspended by its destination's Retry-After, or by its own rate limit", notBefore);
        }
        return earlier == null
                ? Blocker.NONE
                : Blocker.of(
                        "The order's earlier result " + row.getInt("sequence") + " has not reached this handler yet");
    }
}
