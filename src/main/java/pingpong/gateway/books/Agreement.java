package pingpong.gateway.books;

/** What a comparison finds for a row of a statement, or for a result that the statement lacks. */
public enum Agreement {
    AGREES,
    DIFFERS,
    ONLY_IN_STATEMENT,
    ONLY_IN_GATEWAY,
    /** Another row of the statement already stands for this result. */
    REPEATED
}
