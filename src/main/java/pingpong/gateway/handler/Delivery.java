package pingpong.gateway.handler;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A delivery that this node has claimed.
 *
 * @param claim what a write about it must show; it fails once the delivery has changed hands
 * @param waited its back-off so far
 * @param overtaken a newer result of its order has reached the handler first, which no operator chose
 * @param traceparent of the notification that brought the result
 */
record Delivery(
        long id,
        long claim,
        int attempt,
        int replayCount,
        Duration waited,
        boolean overtaken,
        ResultHeaders headers,
        String message,
        @Nullable String traceparent) {}
