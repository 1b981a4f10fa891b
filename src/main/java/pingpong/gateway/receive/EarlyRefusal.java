package pingpong.gateway.receive;

import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** A refusal that comes before the signature is looked at: what the sender is told, and what the operator is. */
record EarlyRefusal(Answer answer, Refused refused) {
    static final EarlyRefusal TOO_LARGE =
            new EarlyRefusal(Answer.TOO_LARGE, new Refused(Reason.TOO_LARGE, "Its body is over 1 MiB", "None."));

    static final EarlyRefusal TOO_SLOW = new EarlyRefusal(
            Answer.TOO_SLOW,
            new Refused(
                    Reason.TOO_SLOW,
                    "Its body broke off, or took over " + AwaitBody.PATIENCE.toSeconds() + " s",
                    "None, unless the network to PingPong is at fault."));

    static final EarlyRefusal OVERLOAD = new EarlyRefusal(
            Answer.UNAVAILABLE,
            new Refused(
                    Reason.OVERLOAD,
                    "Too many notifications are in progress",
                    "See whether the database is slow; add a node, or raise gateway.receive.most-at-once."));
}
