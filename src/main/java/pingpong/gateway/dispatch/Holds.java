package pingpong.gateway.dispatch;

import java.util.List;
import java.util.function.Consumer;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.Notifications.Stored;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.problem.Problem;

/** What an operator can do with a held notification. Retry and release ask for judging, which follows at once. */
public final class Holds {
    private static final String LOCK_ORDER = "SELECT id FROM gateway.orders WHERE id = ?::bigint FOR UPDATE";
    private static final String REOPEN = """
            UPDATE gateway.notification SET outcome = 'HELD'
            WHERE id = :id AND EXISTS (SELECT FROM gateway.payload WHERE id = :id FOR SHARE)
            """;
    private static final String WAIVE =
            "UPDATE gateway.notification SET waived = array_append(array_remove(waived, reason), reason) WHERE id = ?";
    private static final String DISMISS =
            "UPDATE gateway.notification SET outcome = 'DISMISSED', waived = NULL WHERE id = ?";

    private final Pool pool;
    private final Notifications notifications;
    private final Inbox inbox;
    private final AuditTrail audit;

    Holds(Pool pool, Notifications notifications, Inbox inbox, AuditTrail audit) {
        this.pool = pool;
        this.notifications = notifications;
        this.inbox = inbox;
        this.audit = audit;
    }

    /** Has it judged again. This also takes a dismissal back. */
    public void retry(long id, Attribution act) {
        act(id, act, "retry", stored -> {
            if (stored.outcome() != Outcome.DISMISSED) {
                requireHeld(stored);
            } else if (pool.sql().sql(REOPEN).param("id", id).update() == 0) {
                throw Problem.conflict("Its payload has been purged, so it cannot be judged again");
            }
            inbox.judgeAgain(List.of(id));
        });
    }

    /** Has it judged again without the one check that holds it. */
    public void release(long id, Attribution act) {
        act(id, act, "release", stored -> {
            requireHeld(stored);
            if (!stored.releasable()) {
                throw Problem.conflict(
                        stored.reason() == HoldReason.CONFLICT || stored.reason() == HoldReason.MISMATCH
                                ? "The order already has this result, which is never delivered twice. Dismiss it"
                                : stored.reason()
                                        + " cannot be released. Mend the catalogue or the router, or dismiss it");
            }
            pool.sql().sql(WAIVE).param(id).update();
            inbox.judgeAgain(List.of(id));
        });
    }

    public void dismiss(long id, Attribution act) {
        act(id, act, "dismiss", stored -> {
            requireHeld(stored);
            pool.sql().sql(DISMISS).param(id).update();
        });
    }

    private void act(long id, Attribution act, String action, Consumer<Stored> change) {
        pool.transact(() -> {
            Stored stored = notifications.lock(List.of(id)).get(id);
            if (stored == null) {
                throw Problem.notFound("There is no notification " + id);
            }
            pool.sql().sql(LOCK_ORDER).param(stored.orderId()).query(Long.class).list();
            change.accept(stored);
            audit.record(act, action, "notification " + id + ", held as " + stored.reason(), stored.orderId());
        });
    }

    private static void requireHeld(Stored stored) {
        if (stored.outcome() != Outcome.HELD) {
            throw Problem.conflict("It is " + stored.outcome() + ", not held");
        }
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void retry(long id, Act act) {
        retry(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void release(long id, Act act) {
        release(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void dismiss(long id, Act act) {
        dismiss(id, act.attribution());
    }
}
