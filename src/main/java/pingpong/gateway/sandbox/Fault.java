package pingpong.gateway.sandbox;

import pingpong.gateway.PublicApi;

/** What can go wrong with one order's push. Queries always answer the truth. */
@PublicApi
public enum Fault {
    /** It is never sent. */
    DROP,
    /** It is sent three times at once, each with its own msg_id. */
    REPEAT,
    /** Older news follows once it is acknowledged. */
    REORDER,
    /** The opposite result goes first, signed with a wrong secret. */
    FORGE,
    /** It carries a wrong amount under a good signature, as from someone who has the secret. */
    ALTER
}
