package pingpong.gateway.console.view.internal;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.text.internal.Worded;

/**
 * What keeps a delivery or a query from being sent.
 *
 * @param blockedUntil when that ends by itself, if it does
 */
public record Blocker(
        @Worded @Nullable String blockedBy, @Nullable Instant blockedUntil) {
    public static final Blocker NONE = new Blocker(null, null);

    static final Blocker RESTORED =
            of("The database may have gone back, so the gateway waits until an operator resumes it");

    static Blocker of(String cause) {
        return new Blocker(cause, null);
    }
}
