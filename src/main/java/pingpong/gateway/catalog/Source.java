package pingpong.gateway.catalog;

/** How the gateway learned of a result. */
public enum Source {
    PUSH,
    QUERY,
    /** Registered as already processed elsewhere; never delivered. */
    IMPORT
}
