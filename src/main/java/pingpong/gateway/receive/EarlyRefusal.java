package pingpong.gateway.receive;

import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** A refusal that comes before the signature is looked at: what the sender is told, and what the operator is. */
record EarlyRefusal(Answer answer, Refused refused) {
    static final EarlyRefusal TOO_LARGE = new EarlyRefusal(
            Answer.TOO_LARGE,
            new Refused(
                    Reason.TOO_LARGE, ReceiveMessages.BODY_TOO_LARGE.with(), ReceiveMessages.NO_REMEDY_NEEDED.with()));

    static final EarlyRefusal TOO_SLOW = new EarlyRefusal(
            Answer.TOO_SLOW,
            new Refused(
                    Reason.TOO_SLOW,
                    ReceiveMessages.BODY_TOO_SLOW.with(AwaitBody.PATIENCE.toSeconds()),
                    ReceiveMessages.BODY_TOO_SLOW_REMEDY.with()));

    static final EarlyRefusal OVERLOAD = new EarlyRefusal(
            Answer.UNAVAILABLE,
            new Refused(Reason.OVERLOAD, ReceiveMessages.OVERLOADED.with(), ReceiveMessages.OVERLOADED_REMEDY.with()));
}
