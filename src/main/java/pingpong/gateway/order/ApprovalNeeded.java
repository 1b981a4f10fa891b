package pingpong.gateway.order;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.problem.Problem;

/** A refusal, made before any change, of what one person may not do alone. It says what to ask a second person. */
public final class ApprovalNeeded extends Problem {
    private static final long serialVersionUID = 1;

    private final transient Request request;

    public enum Action {
        RELEASE,
        AMEND,
        REGISTER
    }

    /**
     * @param version of the order, as the first person saw it
     * @param holds for a release: each notification's id, in the order of judging, with the key of the hold to waive
     * @param registration for the other actions
     */
    public record Request(
            Action action,
            OrderKey order,
            String version,
            Attribution by,
            Map<Long, String> holds,
            @Nullable Registration registration) {}

    public ApprovalNeeded(Request request) {
        super(409, OrderMessages.APPROVAL_NEEDED.with());
        this.request = request;
    }

    public Request request() {
        return request;
    }
}
