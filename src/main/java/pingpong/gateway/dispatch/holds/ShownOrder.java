package pingpong.gateway.dispatch.holds;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.order.Difference;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;

/**
 * An order as the person who asked for approval saw it.
 *
 * @param expected its registered fields, or those that it had when it was cancelled
 * @param holds those to release, the newest of the others that are held or dismissed, and the newest unjudged ones
 * @param holdCount that number, with the held and dismissed ones that are not listed
 */
public record ShownOrder(Map<String, String> expected, boolean cancelled, List<ShownHold> holds, int holdCount) {
    public static final int MOST_HOLDS = 20;

    public record ShownHold(
            String id,
            String source,
            String outcome,
            String reason,
            @Nullable String status,
            Message detail,
            List<Difference> differences,
            Map<String, String> fields) {}

    public static @Nullable ShownOrder parse(@Nullable String json) {
        return json == null ? null : Json.EXACT.readValue(json, ShownOrder.class);
    }
}
