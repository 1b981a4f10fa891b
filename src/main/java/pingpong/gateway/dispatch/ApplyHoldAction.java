package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.internal.HoldActions;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.order.internal.ApprovalNeeded;
import pingpong.gateway.order.internal.ExpectedVersion;
import pingpong.gateway.order.internal.OrderStates;
import pingpong.gateway.problem.Problem;

/** Acts on a held notification under its order's lock. Retry and release ask for judging, which follows at once. */
record ApplyHoldAction(Pool pool, OrderStates states, OrderFiles files, InboxQueue inbox, AuditTrail audit)
        implements HoldActions {
    @Override
    public void apply(Verb verb, long id, Attribution by, ExpectedVersion version) {
        pool.transact(() -> {
            Long orderId = files.notifications().read(List.of(id)).stream()
                    .findFirst()
                    .orElseThrow(() -> Problem.notFound("There is no notification " + id))
                    .orderId();
            OrderFiles.Loaded order = lockOrder(orderId);
            OrderFile file = order == null ? null : order.file();
            StoredNotification stored =
                    requireNonNull(files.notifications().lock(List.of(id)).get(id));
            if (!Objects.equals(stored.orderId(), orderId)) {
                throw Problem.conflict("It has just been read anew. Look at it again");
            }
            if (file != null) {
                version.require(file.version());
            }
            applyLocked(verb, stored, file, by);
        });
    }

    OrderFiles.@Nullable Loaded lockOrder(@Nullable Long orderId) {
        return orderId == null ? null : files.load(states.lock(orderId));
    }

    void applyLocked(Verb verb, StoredNotification stored, @Nullable OrderFile file, Attribution by) {
        Hold hold = stored.hold();
        if (hold == null
                || !(stored.outcome() == Outcome.HELD
                        || (stored.outcome() == Outcome.DISMISSED && verb == Verb.RETRY))) {
            throw Problem.conflict("It is " + stored.outcome() + ", not held");
        }
        switch (verb) {
            case RETRY -> retry(stored);
            case RELEASE -> release(stored, hold, requireMayRelease(stored, hold, file, by));
            case DISMISS -> files.notifications().dismiss(stored);
        }
        record(verb, stored, hold, by);
    }

    /** The caller has checked, under the order's lock, that the hold and the order are those that both people saw. */
    void releaseApproved(StoredNotification stored, OrderFile file, Attribution by) {
        Hold hold = requireNonNull(stored.hold());
        release(stored, hold, file);
        record(Verb.RELEASE, stored, hold, by);
    }

    private void record(Verb verb, StoredNotification stored, Hold hold, Attribution by) {
        audit.record(
                by,
                verb.name().toLowerCase(Locale.ROOT),
                "notification " + stored.id() + ", held as " + hold.reason(),
                stored.orderId());
    }

    private void retry(StoredNotification stored) {
        if (stored.outcome() == Outcome.DISMISSED) {
            if (files.payloads().find(List.of(stored.id())).isEmpty()) {
                throw Problem.conflict("Its payload has been purged, so it cannot be checked again");
            }
            files.notifications().holdAgain(stored);
        }
        inbox.judgeAgain(List.of(stored.id()), false);
    }

    private static OrderFile requireMayRelease(
            StoredNotification stored, Hold hold, @Nullable OrderFile file, Attribution by) {
        if (!hold.releasable() || file == null) {
            throw Problem.conflict(
                    switch (hold.reason()) {
                        case CONFLICT, MISMATCH ->
                            "The order already has this result, which is never delivered twice. Dismiss it";
                        case UNREGISTERED -> "It is about to be checked again. Look at it then";
                        default ->
                            hold.reason() + " cannot be released. Fix the catalogue or the router, or dismiss it";
                    });
        }
        if (file.kind().needsApproval()) {
            throw new ApprovalNeeded(new ApprovalNeeded.Request(
                    ApprovalNeeded.Action.RELEASE,
                    file.order().id(),
                    file.version(),
                    by,
                    stored.id(),
                    hold.key(),
                    null));
        }
        return file;
    }

    private void release(StoredNotification stored, Hold hold, OrderFile file) {
        files.notifications().release(stored, Release.of(hold, file.version()));
        inbox.judgeAgain(List.of(stored.id()), false);
    }
}
