package pingpong.gateway.dispatch.engine;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;

/**
 * The notifications that this node is to hold without trying again. A failure may take its transaction with it, so it is
 * remembered until the hold is committed, or for a minute in case another node has done that.
 */
final class RecentFailures {
    private static final Duration REMEMBERED = Duration.ofMinutes(1);

    private record Blame(boolean router, Message detail, long at) {}

    private final Map<Long, Blame> byNotification = new ConcurrentHashMap<>();

    void blameRouter(long notificationId, Message detail) {
        byNotification.put(notificationId, new Blame(true, detail, System.nanoTime()));
    }

    void blameContent(long notificationId, Throwable cause) {
        byNotification.put(
                notificationId,
                new Blame(
                        false,
                        DispatchMessages.PROCESSING_FAILED.with(ExceptionMessages.cause(cause)),
                        System.nanoTime()));
    }

    @Nullable
    Message ofRouter(long notificationId) {
        return detail(notificationId, true);
    }

    @Nullable
    Message ofContent(long notificationId) {
        return detail(notificationId, false);
    }

    void forget(long notificationId) {
        byNotification.remove(notificationId);
    }

    private @Nullable Message detail(long notificationId, boolean router) {
        Blame blame = byNotification.get(notificationId);
        return blame != null && blame.router == router && System.nanoTime() - blame.at < REMEMBERED.toNanos()
                ? blame.detail
                : null;
    }
}
