package pingpong.gateway.handler;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.internal.TimeRange;
import pingpong.gateway.handler.internal.Backfill;
import pingpong.gateway.handler.internal.BulkReplay;
import pingpong.gateway.handler.internal.BulkRequest;
import pingpong.gateway.handler.internal.DeliveryActions;
import pingpong.gateway.handler.internal.DeliveryState;
import pingpong.gateway.problem.Problem;

/**
 * What an operator can do with deliveries. It never sends an older result after a newer one.
 *
 * @deprecated use the API's calls under /api/deliveries and /api/handlers
 */
@Deprecated
public final class Replays {
    private final DeliveryActions actions;
    private final BulkReplay bulkReplay;
    private final Backfill backfill;

    /** From {@code from} up to, but not including, {@code to}. Null is no bound. */
    public record Period(@Nullable Instant from, @Nullable Instant to) {
        private BulkRequest request(boolean dryRun, Attribution by) {
            return new BulkRequest(new TimeRange(from, to), false, dryRun, by);
        }
    }

    Replays(DeliveryActions actions, BulkReplay bulkReplay, Backfill backfill) {
        this.actions = actions;
        this.bulkReplay = bulkReplay;
        this.backfill = backfill;
    }

    public void replay(long id, Attribution by) {
        actions.replay(id, false, by);
    }

    public void replay(long id, Act act) {
        replay(id, act.attribution());
    }

    public void dismiss(long id, Act act) {
        actions.dismiss(id, act.attribution());
    }

    public long replayAll(@Nullable String handler, String state, Period period, boolean dryRun, Attribution by) {
        DeliveryState chosen = DeliveryState.PENDING.reachedFrom().stream()
                .filter(ending -> ending.name().equals(state))
                .findFirst()
                .orElseThrow(() -> Problem.invalid("state must be DEAD, DELIVERED or DISMISSED"));
        return bulkReplay.run(handler, chosen, period.request(dryRun, by)).count();
    }

    public long replayAll(@Nullable String handler, String state, Period period, boolean dryRun, Act act) {
        return replayAll(handler, state, period, dryRun, act.attribution());
    }

    public long queuePast(String handler, List<String> kinds, Period period, boolean dryRun, Act act) {
        return backfill.run(handler, kinds, period.request(dryRun, act.attribution()))
                .count();
    }
}
