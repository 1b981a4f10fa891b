package pingpong.gateway.signals;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum SignalsMessages implements MessageCode {
    ALERT_TITLE,
    ALERT_RESOLVED,
    ALERT_CALLS_STUCK,
    ALERT_TOO_SLOW
}
