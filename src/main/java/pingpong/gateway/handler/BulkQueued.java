package pingpong.gateway.handler;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a bulk replay or a backfill queued, or in a dry run would queue.
 *
 * @param outOfOrder see {@link Queued}
 * @param asOf when they were chosen
 * @param id names the action and its deliveries; a dry run has none
 */
public record BulkQueued(
        long count, long outOfOrder, Instant asOf, @Nullable Long id) {}
