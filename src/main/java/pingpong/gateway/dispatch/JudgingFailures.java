package pingpong.gateway.dispatch;

import jakarta.persistence.PersistenceException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.transaction.TransactionException;
import pingpong.gateway.inbox.Arrival;

/** The failures that have rolled batches back. A first may be a passing one, so only the second holds a notification. */
final class JudgingFailures {
    private final Set<Long> failedOnce = new HashSet<>();
    private final Map<Long, JudgingFailure> failedTwice = new HashMap<>();
    private @Nullable JudgingFailure inThisBatch;

    /** Returns the failure to throw. It is kept as well, since a rollback that fails hides it. */
    JudgingFailure blameRouter(Arrival arrival, String detail) {
        inThisBatch = JudgingFailure.inRouter(arrival, detail);
        return inThisBatch;
    }

    /** For a thread that takes over from one that is stuck in the router, and may yet change these. */
    JudgingFailures after(JudgingFailure stuck) {
        JudgingFailures copy = new JudgingFailures();
        copy.failedOnce.addAll(failedOnce);
        copy.failedTwice.putAll(failedTwice);
        copy.inThisBatch = stuck;
        copy.rolledBack(stuck, List.of());
        return copy;
    }

    /** Finds the owner of a failure, or throws it if no notification is to blame. */
    void rolledBack(Throwable failure, List<Arrival> taken) {
        JudgingFailure inRouter = inThisBatch;
        inThisBatch = null;
        if (inRouter != null) {
            if (!failedOnce.add(inRouter.notificationId())) {
                failedTwice.put(inRouter.notificationId(), inRouter);
            }
        } else if (failure instanceof RuntimeException e && (isOutage(e) || taken.isEmpty())) {
            throw e;
        } else if (taken.size() == 1 && !failedOnce.add(taken.get(0).id())) {
            JudgingFailure unforeseen = JudgingFailure.unforeseen(taken.get(0), failure);
            JudgingFailure earlier = failedTwice.put(unforeseen.notificationId(), unforeseen);
            if (earlier != null && !earlier.inRouter()) {
                // Not even holding it works, so the worker should say so and wait.
                throw unforeseen;
            }
        }
    }

    @Nullable
    String inRouter(long notificationId) {
        return message(notificationId, true);
    }

    @Nullable
    String elsewhere(long notificationId) {
        return message(notificationId, false);
    }

    void forget(long notificationId) {
        failedOnce.remove(notificationId);
        failedTwice.remove(notificationId);
    }

    void forgetAll() {
        failedOnce.clear();
        failedTwice.clear();
    }

    private @Nullable String message(long notificationId, boolean inRouter) {
        JudgingFailure failure = failedTwice.get(notificationId);
        return failure != null && failure.inRouter() == inRouter ? failure.getMessage() : null;
    }

    private static boolean isOutage(RuntimeException e) {
        return e instanceof TransactionException
                || e instanceof PersistenceException
                || (e instanceof DataAccessException && !(e instanceof DataIntegrityViolationException));
    }
}
