package pingpong.gateway.reconcile;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum ReconcileMessages implements MessageCode {
    SUBJECT_ORDER,
    NO_SUCH_ORDER,
    QUERY_FIELD_MISSING,
    ANSWER_UNREADABLE,
    KIND_NOT_QUERIED,
    POLLING_OFF
}
