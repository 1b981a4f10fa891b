package pingpong.gateway.catalog;

import java.util.List;
import pingpong.gateway.catalog.internal.MessageShape;
import pingpong.gateway.catalog.internal.SuggestedEntry;
import tools.jackson.databind.JsonNode;

/**
 * A catalogue entry to start from for an unknown event type. It holds the names and the status that arrived.
 *
 * @deprecated read {@code suggestion} in the answer of GET /api/notifications/{id}
 */
@Deprecated
public final class Suggestion {
    private Suggestion() {}

    /** From this one message, with no regard to the catalogue or to registered orders. */
    public static String yaml(String eventType, JsonNode msg) {
        return new SuggestedEntry(eventType, new MessageShape(List.of(msg)), List.of(), (kind, numbers) -> 0).yaml();
    }
}
