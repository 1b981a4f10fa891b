package pingpong.gateway.console.retention;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum RetentionMessages implements MessageCode {
    ERASE_AWAITED_ORDER,
    ERASE_NAMED_BY_HOLD,
    ERASE_COPY_HELD,
    SUBJECT_ORDER_PAYLOADS,
    SUBJECT_NOTIFICATION_PAYLOADS,
    ERASE_UNKNOWN_ORDER,
    ERASE_HELD_NOTIFICATION,
    ERASE_UNFINISHED_ORDER
}
