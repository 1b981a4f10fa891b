package pingpong.gateway.dispatch;

public enum HoldReason {
    UNREADABLE,
    UNKNOWN_EVENT,
    UNREGISTERED,
    MISMATCH,
    CONFLICT,
    OUT_OF_ORDER,
    UNCONFIRMED,
    UNROUTED
}
