package pingpong.gateway.handler.internal;

import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.internal.TimeRange;

/**
 * What a bulk replay and a backfill are both asked with.
 *
 * @param outOfOrder whether the operator chooses to send older results after newer ones
 */
public record BulkRequest(TimeRange period, boolean outOfOrder, boolean dryRun, Attribution by) {}
