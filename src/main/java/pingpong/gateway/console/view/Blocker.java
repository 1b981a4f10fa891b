package pingpong.gateway.console.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.Message;

/**
 * What keeps a delivery or a query from being sent.
 *
 * @param blockedUntil when that ends by itself, if it does
 */
record Blocker(@Nullable Message blockedBy, @Nullable Instant blockedUntil) {
    public static final Blocker NONE = new Blocker(null, null);

    static final Blocker RESTORED = of(ConsoleMessages.BLOCKED_BY_RESTORE.with());

    static Blocker of(Message cause) {
        return new Blocker(cause, null);
    }
}
