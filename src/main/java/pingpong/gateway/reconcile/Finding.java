package pingpong.gateway.reconcile;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.client.Outcome;
import pingpong.gateway.client.internal.QueryOutcome;

/**
 * What one query found.
 *
 * @deprecated the route passes a {@link QueryFinding} between its steps
 */
@Deprecated
@SuppressWarnings("ArrayRecordComponent")
public record Finding(
        Claim claim, Outcome outcome, String detail, Duration pause, byte @Nullable [] answer, boolean isResult) {

    static Finding of(QueryFinding found) {
        Outcome outcome = Outcome.valueOf(found.outcome().name());
        return new Finding(found.claim(), outcome, found.detail(), found.pause(), found.answer(), found.isResult());
    }

    QueryFinding asQueryFinding() {
        return new QueryFinding(claim, QueryOutcome.valueOf(outcome.name()), detail, pause, answer, isResult);
    }

    @Override
    public String toString() {
        return asQueryFinding().toString();
    }
}
