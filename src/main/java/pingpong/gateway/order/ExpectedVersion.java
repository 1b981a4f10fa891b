package pingpong.gateway.order;

import java.util.List;
import pingpong.gateway.problem.Problem;

/**
 * The versions of an order of which a caller has seen one.
 *
 * @param seen empty if the caller sets no condition
 */
public record ExpectedVersion(List<String> seen) {
    public static final ExpectedVersion ANY = new ExpectedVersion(List.of());

    public void require(String present) {
        if (!seen.isEmpty() && !seen.contains(present)) {
            throw Problem.outdated(OrderMessages.ORDER_CHANGED.with());
        }
    }
}
