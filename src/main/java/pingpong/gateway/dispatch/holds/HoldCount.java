package pingpong.gateway.dispatch.holds;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.DryRuns;
import pingpong.gateway.problem.text.Json;

/** The notifications that a bulk action would take, and those that it would leave out. */
record HoldCount(Instant asOf, List<Counted> counted, List<BulkHoldActions.LeftOut> leftOut) {
    /** One notification as it was counted. */
    record Counted(long id, @Nullable Long orderId, String holdKey, String version, boolean needsApproval) {}

    private record Lists(List<Counted> counted, List<BulkHoldActions.LeftOut> leftOut) {}

    static HoldCount of(DryRuns.Stored dryRun) {
        Lists lists = Json.EXACT.readValue(dryRun.counted(), Lists.class);
        return new HoldCount(dryRun.asOf(), lists.counted, lists.leftOut);
    }

    String json() {
        return Json.write(new Lists(counted, leftOut));
    }
}
