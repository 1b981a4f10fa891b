package pingpong.gateway.dispatch.rules;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;

/**
 * What bears on an order from outside its own rows.
 *
 * @param canBeQueried whether its pushes can be confirmed, or one of them was already held for that
 * @param mentionedBy a push that cannot be read, and has the order's number among its values
 * @param knownBefore by notification id: the order that had this result, or expected it, before the catalogue changed
 * @param occurrenceChangedAt results from before then have occurrences that cannot be compared with today's
 */
public record OrderContext(
        boolean canBeQueried,
        @Nullable Long mentionedBy,
        Map<Long, OrderKey> knownBefore,
        Instant occurrenceChangedAt) {}
