package pingpong.gateway.campaign;

import java.time.Instant;

/**
 * What the operator asked of the gateway, and the reply.
 *
 * @param target the notification's id, the handler of a delivery, or nothing for an amendment
 * @param duringAFault whether a fault was in progress when it was asked
 */
record Action(Verb verb, Result result, String target, Instant askedAt, boolean duringAFault, Reply reply) {
    enum Verb {
        RELEASE_PUSH,
        RELEASE_ANSWER,
        /** To the values of the altered push. */
        AMEND,
        DISMISS_PUSH,
        REPLAY,
        DISMISS_DELIVERY
    }

    enum Reply {
        /** It must take effect. */
        ACKNOWLEDGED,
        /** It must have no effect. */
        REFUSED,
        /** No answer came, or a server's error, so it may or may not take effect. */
        UNKNOWN;

        static Reply of(int status) {
            return status < 300 ? ACKNOWLEDGED : status < 500 ? REFUSED : UNKNOWN;
        }
    }
}
