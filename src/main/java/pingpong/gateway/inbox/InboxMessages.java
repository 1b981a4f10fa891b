package pingpong.gateway.inbox;

import pingpong.gateway.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum InboxMessages implements MessageCode {
    COMMIT_TOO_SLOW
}
