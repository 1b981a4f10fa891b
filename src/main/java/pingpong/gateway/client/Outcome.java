package pingpong.gateway.client;

import pingpong.gateway.client.internal.QueryOutcome;

/**
 * How a query ended.
 *
 * @deprecated the gateway's own steps use {@link QueryOutcome}, which has the same names
 */
@Deprecated
public enum Outcome {
    ANSWERED,
    NO_SUCH_ORDER,
    RATE_LIMITED,
    SETUP_FAULT,
    FAILED;

    public boolean isAnswer() {
        return QueryOutcome.valueOf(name()).isAnswer();
    }
}
