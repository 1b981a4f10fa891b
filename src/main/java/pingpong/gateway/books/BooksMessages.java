package pingpong.gateway.books;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum BooksMessages implements MessageCode {
    TOO_MANY_REPORTS,
    STATEMENT_KIND_NEEDED,
    NO_SUCH_STATEMENT,
    FINDINGS_PURGED,
    SUBJECT_FINDINGS,
    NOTHING_COMPARED,
    IGNORED_OTHER_KINDS,
    INVALID_ORDER_NO,
    STATEMENT_STATUS_UNKNOWN,
    STATEMENT_TOO_LARGE,
    COMPARISONS_FULL,
    TOO_MANY_COMPARISONS,
    MORE_NOT_LISTED
}
