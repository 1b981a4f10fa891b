package pingpong.gateway.handler;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.TimeRange;

/**
 * What a bulk replay and a backfill are both asked with.
 *
 * @param outOfOrder whether the operator chooses to send older results after newer ones
 * @param asOf that of the dry run to carry out, if the caller names one
 */
public record BulkRequest(
        TimeRange period,
        boolean outOfOrder,
        boolean dryRun,
        @Nullable Instant asOf,
        Attribution by) {
    public BulkRequest(TimeRange period, boolean outOfOrder, boolean dryRun, Attribution by) {
        this(period, outOfOrder, dryRun, null, by);
    }
}
