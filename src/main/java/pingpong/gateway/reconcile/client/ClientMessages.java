package pingpong.gateway.reconcile.client;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum ClientMessages implements MessageCode {
    NO_ACCESS_TOKEN,
    API_ADDRESS_UNUSABLE,
    PINGPONG_TOO_SLOW,
    PINGPONG_UNREACHABLE,
    STOPPED_BEFORE_ANSWER,
    STOPPED_BEFORE_TOKEN,
    RATE_LIMITED,
    CALL_FORBIDDEN,
    PATH_NOT_FOUND,
    ANSWER_WITHOUT_DATA,
    ORDER_UNKNOWN_TO_PINGPONG,
    FRESH_TOKEN_REFUSED,
    CREDENTIALS_REFUSED,
    TOKEN_ROUTE_GAVE_NO_TOKEN,
    TOKEN_ROUTE_FAILED,
    TOKEN_ROUTE_TOO_SLOW,
    ANSWER_DETAILS,
    ANSWER_TOO_LARGE,
    ANSWER_NOT_JSON
}
