package pingpong.gateway.handler;

import java.time.Duration;

/**
 * A delivery that this node has claimed.
 *
 * @param claim what a write about it must show; it fails once the delivery has changed hands
 * @param waited its back-off so far
 */
record Delivery(
        long id, long claim, int attempt, int replayCount, Duration waited, ResultHeaders headers, String message) {}
