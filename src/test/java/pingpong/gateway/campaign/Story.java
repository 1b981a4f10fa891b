package pingpong.gateway.campaign;

import static pingpong.gateway.sandbox.Subject.KYC;
import static pingpong.gateway.sandbox.Subject.REFUND;
import static pingpong.gateway.sandbox.Subject.TRANSFER;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;

/**
 * The truth about one order, and how it is told.
 *
 * @param results oldest first, except that reversals may come in any sequence
 * @param ordered the fields with which it is registered
 * @param remedy what the operator does if a false push is held and it has no result
 */
record Story(
        List<SandboxOrder> results,
        Map<String, String> ordered,
        Registered registered,
        Forgery forgery,
        Remedy remedy) {
    enum Registered {
        BEFORE_ITS_PUSH,
        AFTER_ITS_PUSH,
        /** And never placed at PingPong, so that only the forger reports a result. */
        THEN_CANCELLED,
        NEVER
    }

    /** All but the first are for a transfer, whose answer has no amount and so is held with the push. */
    enum Remedy {
        DISMISS_THE_PUSH,
        RELEASE_THE_ANSWER,
        DISMISS_THEN_RELEASE,
        RELEASE_THE_PUSH,
        AMEND_THE_ORDER
    }

    Story(List<SandboxOrder> results, Registered registered) {
        this(results, results.get(0).fields(), registered, Forgery.NONE, Remedy.DISMISS_THE_PUSH);
    }

    Story orderedAs(Map<String, String> fields) {
        return new Story(results, fields, registered, forgery, remedy);
    }

    Story with(Forgery forged) {
        return new Story(results, ordered, registered, forged, remedy);
    }

    Story with(Remedy chosen) {
        return new Story(results, ordered, registered, forgery, chosen);
    }

    static boolean isReversal(SandboxOrder result) {
        return result.status().equals("REFUNDED") || result.status().equals("DEMO_RETURNED");
    }

    /** The campaign's PingPong answers with the payment, and never with a reversal. */
    static boolean canBeQueried(SandboxOrder result) {
        return result.subject() != KYC && result.subject() != REFUND && !isReversal(result);
    }

    SandboxOrder first() {
        return results.get(0);
    }

    SandboxOrder last() {
        return results.get(results.size() - 1);
    }

    Optional<SandboxOrder> truthOf(Result result) {
        return results.stream().filter(truth -> Result.of(truth).equals(result)).findFirst();
    }

    String orderNo() {
        return first().orderNo();
    }

    /** Below /api/. */
    String path() {
        return "orders/" + first().subject().kind() + "/" + orderNo();
    }

    boolean isAltered() {
        return first().faults().contains(Fault.ALTER) && !first().faults().contains(Fault.DROP);
    }

    boolean isForged() {
        return forgery != Forgery.NONE;
    }

    boolean isCancelled() {
        return registered == Registered.THEN_CANCELLED;
    }

    /** Its amount is not as registered, but within the kind's tolerance. */
    boolean isOnlyTolerated() {
        return !ordered.equals(first().fields());
    }

    /** A transfer whose only push has false money, which the answer cannot correct. */
    boolean canBeDisputed() {
        return first().subject() == TRANSFER && (isAltered() || Forgery.OF_MONEY.contains(forgery));
    }

    /** What the ledger calls its altered or forged pushes. */
    Result falsePush() {
        return isForged() ? Result.forged(orderNo()) : Result.of(first());
    }

    boolean isReviewedTwice() {
        return first().subject() == KYC;
    }

    /** What the altered push of a transfer says. */
    Map<String, String> alteredFields() {
        Map<String, String> fields = new HashMap<>(first().fields());
        fields.computeIfPresent(
                "amount",
                (name, amount) ->
                        new BigDecimal(amount).add(BigDecimal.valueOf(100)).toPlainString());
        return fields;
    }
}
