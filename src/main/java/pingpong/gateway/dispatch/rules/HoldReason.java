package pingpong.gateway.dispatch.rules;

import java.util.stream.Stream;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.problem.text.Message;

public enum HoldReason {
    UNREADABLE,
    UNKNOWN_EVENT,
    UNREGISTERED,
    MISMATCH,
    CONFLICT,
    OUT_OF_ORDER,
    UNCONFIRMED,
    UNROUTED;

    public Message message() {
        return switch (this) {
            case UNREADABLE -> DispatchMessages.REASON_UNREADABLE.with();
            case UNKNOWN_EVENT -> DispatchMessages.REASON_UNKNOWN_EVENT.with();
            case UNREGISTERED -> DispatchMessages.REASON_UNREGISTERED.with();
            case MISMATCH -> DispatchMessages.REASON_MISMATCH.with();
            case CONFLICT -> DispatchMessages.REASON_CONFLICT.with();
            case OUT_OF_ORDER -> DispatchMessages.REASON_OUT_OF_ORDER.with();
            case UNCONFIRMED -> DispatchMessages.REASON_UNCONFIRMED.with();
            case UNROUTED -> DispatchMessages.REASON_UNROUTED.with();
        };
    }

    /** For a reason as it is stored. */
    public static Message messageOf(String name) {
        return Stream.of(values())
                .filter(reason -> reason.name().equals(name))
                .findFirst()
                .map(HoldReason::message)
                .orElseGet(() -> Message.verbatim(name));
    }
}
