package pingpong.gateway.handler.internal;

import java.time.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.Pool;

/** Replays the deliveries in one state that were created in a period. */
public final class BulkReplay {
    private static final ReplaySql SQL = new ReplaySql("""
            %1$s.state = :state AND %1$s.created_at >= :from AND %1$s.created_at < :to AND :handler IN ('', %1$s.handler)
            """ + " AND " + BulkStatement.counted("%1$s.id::text"));

    private final BulkStatement statement;

    public BulkReplay(Pool reports, Clock clock) {
        this.statement = new BulkStatement(reports, clock, "replay", SQL.candidates(), SQL.replay());
    }

    /** A null handler is every handler. */
    public BulkQueued run(@Nullable String handler, DeliveryState state, BulkRequest request) {
        if (handler != null) {
            HandlerNames.requireKnown(statement.pool(), handler);
        }
        return statement.run(
                request,
                Map.of("state", state.name(), "handler", handler == null ? "" : handler),
                state + " deliveries of " + (handler == null ? "every handler" : handler));
    }
}
