package pingpong.gateway.dispatch.holds;

import java.util.Collection;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.order.ApprovalNeeded;

/** Requests for a second person's approval. Each call commits with its audit entry, or refuses with a Problem. */
public interface Approvals {
    /** Returns the request's id. The same request again, while it waits, has the same id. */
    long request(ApprovalNeeded needed);

    /** Carries it out, in the name of the person who asked. */
    void approve(long id, Attribution by);

    /** The person who asked may do this too. */
    void reject(long id, Attribution by);

    /** Marks those of them whose order has changed. */
    void lapseOutdated(Collection<Long> ids);
}
