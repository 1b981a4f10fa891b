package pingpong.gateway.signals.assessment;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.handler.HandlerState;
import pingpong.gateway.problem.text.Message;

/**
 * What is unfinished in the whole cluster at one moment.
 *
 * @param held by reason
 * @param ruleSets how many different sets of routes and catalogue the live nodes have
 */
public record Survey(
        Instant at,
        Waiting inbox,
        Map<String, Waiting> held,
        List<HandlerCounts> handlers,
        Waiting overdue,
        @Nullable Message setupFault,
        @Nullable Instant setupFaultAt,
        long nodes,
        long ruleSets) {

    /** @param oldest how long the first has waited */
    public record Waiting(long length, Duration oldest) {}

    public record HandlerCounts(String name, HandlerState state, Waiting pending, Waiting dead) {}

    Instant startOf(Waiting waiting) {
        return at.minus(waiting.oldest);
    }
}
