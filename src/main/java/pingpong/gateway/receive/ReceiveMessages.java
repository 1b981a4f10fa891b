package pingpong.gateway.receive;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum ReceiveMessages implements MessageCode {
    NO_REMEDY_NEEDED,
    BODY_TOO_LARGE,
    OVERLOADED,
    OVERLOADED_REMEDY,
    BODY_TOO_SLOW,
    BODY_TOO_SLOW_REMEDY,
    RECEIVE_ROUTE_STOPPED,
    RECEIVE_ROUTE_STOPPED_REMEDY,
    ROUTE_GAVE_NO_ANSWER,
    NOT_STORED_REMEDY,
    WRONG_PATH,
    WRONG_PATH_REMEDY,
    WRONG_METHOD,
    WRONG_METHOD_REMEDY
}
