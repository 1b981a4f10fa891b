package pingpong.gateway.dispatch.rules;

/** What becomes of a genuine notification. */
public enum Outcome {
    ROUTED,
    DUPLICATE,
    INTERIM,
    STALE,
    HELD,
    /** Not yet decided: direct:lookup-order is being asked about its order. */
    PENDING,
    /** It was held, and an operator gave it up. */
    DISMISSED
}
