package pingpong.gateway.console.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an action on many did, or in a dry run would do.
 *
 * @param asOf when they were chosen. After a dry run, it keeps the action to what was counted
 * @param bulk as a filter of the list, it selects what the action took
 * @param progress where to ask what has become of them
 */
record Bulk(
        long count,
        boolean dryRun,
        Instant asOf,
        @Nullable String bulk,
        @Nullable String progress) {
    /** @param id null for a dry run */
    static Bulk of(long count, Instant asOf, @Nullable Long id, String list) {
        return id == null
                ? new Bulk(count, true, asOf, null, null)
                : new Bulk(count, false, asOf, id.toString(), list + "/progress?bulk=" + id);
    }
}
