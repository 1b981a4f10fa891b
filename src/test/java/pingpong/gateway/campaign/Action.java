package pingpong.gateway.campaign;

import java.time.Instant;

/**
 * What the operator asked of the gateway, and the reply.
 *
 * @param target the notification's id, the handler of a delivery, or else nothing
 * @param duringAFault whether a fault was in progress when it was asked
 */
record Action(
        Verb verb,
        Result result,
        String target,
        Instant askedAt,
        Instant repliedAt,
        boolean duringAFault,
        Reply reply) {
    enum Verb {
        /** For one of the next three, which a second person's approval carries out. It must have no effect of its own. */
        REQUEST,
        RELEASE_PUSH,
        RELEASE_ANSWER,
        /** To the values of the altered push. */
        AMEND,
        /** By the one who asked, or by the administrator. */
        APPROVE_WITHOUT_RIGHT,
        DISMISS_PUSH,
        REPLAY,
        DISMISS_DELIVERY,
        /** Of a replay that is dead because the order's next result reached the handler first. */
        DISMISS_OVERTAKEN,
        CANCEL,
        RETRY_ALL,
        DISMISS_ALL,
        REPLAY_ALL
    }

    /** What this action on many items did to one of them. */
    Action onOne(Verb single, Result about, String item) {
        return new Action(single, about, item, askedAt, repliedAt, duringAFault, reply);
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
