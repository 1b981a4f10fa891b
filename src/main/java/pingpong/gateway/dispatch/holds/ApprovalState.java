package pingpong.gateway.dispatch.holds;

/** Only a request that is waiting can move, and only once. */
public enum ApprovalState {
    WAITING,
    APPROVED,
    REJECTED,
    /** The order, or the hold, changed before anyone decided. */
    LAPSED
}
