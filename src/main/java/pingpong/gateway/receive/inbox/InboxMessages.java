package pingpong.gateway.receive.inbox;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum InboxMessages implements MessageCode {
    COMMIT_TOO_SLOW
}
