package pingpong.gateway.dispatch.internal;

import pingpong.gateway.audit.Attribution;
import pingpong.gateway.order.internal.ExpectedVersion;

/** What an operator can do with held notifications. Each action commits with its audit entry, or refuses with a Problem. */
public interface HoldActions {
    enum Verb {
        RETRY,
        RELEASE,
        DISMISS
    }

    void apply(Verb verb, long notificationId, Attribution by, ExpectedVersion version);
}
