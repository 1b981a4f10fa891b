package pingpong.gateway.order;

/** What came of a registration. */
public enum Registered {
    /** The order was not registered before. */
    CREATED,
    /** It was, with the same fields, and the result that the registration gave now counts as processed elsewhere. */
    SETTLED,
    /** It was, with the same fields, and now has other references. */
    UPDATED,
    UNCHANGED
}
