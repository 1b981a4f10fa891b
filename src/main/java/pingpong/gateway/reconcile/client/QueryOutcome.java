package pingpong.gateway.reconcile.client;

/** How a query ended. */
public enum QueryOutcome {
    ANSWERED,
    NO_SUCH_ORDER,
    RATE_LIMITED,
    /** Asking again will not help until a person changes a setting, here or at PingPong. */
    SETUP_FAULT,
    FAILED;

    /** Whether PingPong said what it knows of the order. */
    public boolean isAnswer() {
        return this == ANSWERED || this == NO_SUCH_ORDER;
    }
}
