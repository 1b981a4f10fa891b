package pingpong.gateway.dispatch.holds;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.order.ExpectedVersion;

/** What an operator can do with held notifications. Each action commits with its audit entry, or refuses with a Problem. */
public interface HoldActions {
    enum Verb {
        RETRY,
        RELEASE,
        DISMISS
    }

    /** @param heldAs for a release: the reason that the caller saw, if they name it */
    void apply(Verb verb, long notificationId, Attribution by, ExpectedVersion version, @Nullable HoldReason heldAs);
}
