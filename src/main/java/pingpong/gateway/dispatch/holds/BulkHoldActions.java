package pingpong.gateway.dispatch.holds;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;

/** Acts on many notifications. After a dry run, the action takes only what that counted, and only unchanged. */
public interface BulkHoldActions {
    /**
     * @param outcome HELD, or for a retry also INTERIM or STALE
     * @param heldAs null for every reason, which only a retry may choose
     */
    record Choice(
            HoldActions.Verb verb,
            Outcome outcome,
            @Nullable HoldReason heldAs,
            @Nullable String eventType,
            TimeRange received) {}

    /**
     * @param awaitingApproval how many of the count are not released yet, since a second person must approve
     * @param asOf when they were counted
     * @param leftOut those that fit the choice, and that the action does not take
     * @param id names the action and its notifications; a dry run has none
     */
    record Taken(
            long count,
            long awaitingApproval,
            Instant asOf,
            List<LeftOut> leftOut,
            @Nullable Long id) {}

    record LeftOut(
            String id, @Nullable String kind, @Nullable String orderNo, Cause cause) {}

    enum Cause {
        /** The order's holds give different values or rival results, so a person must choose one. */
        HOLDS_DISAGREE,
        /** No release can deliver it, as when its order already has that result. */
        NOT_RELEASABLE,
        /** It, or its order, is no longer as it was counted. */
        CHANGED,
        /** It was released from this reason before, so only a dry run shows that this is a new decision. */
        RELEASED_BEFORE,
        /** Retention or erasure has removed its payload. */
        PURGED
    }

    Taken dryRun(Choice choice, Attribution by);

    /** @param asOf that of the dry run to carry out; if null, the dry run is looked for, and there need be none */
    Taken run(Choice choice, @Nullable Instant asOf, Attribution by);
}
