package pingpong.gateway.console.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an action on many did, or in a dry run would do.
 *
 * @param asOf when they were chosen; given as "to" after a dry run, it keeps later arrivals out
 * @param progress where to ask how many of them are still pending
 */
record Bulk(
        long count, boolean dryRun, Instant asOf, @Nullable String progress) {}
