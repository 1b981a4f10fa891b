package pingpong.gateway.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pingpong.gateway.testing.Api;

/** What the test knows of one order from its own actions, and from what the handler got. */
final class KnownOrder {
    final ModelKind kind;
    final String orderNo;
    final List<Sent> sent = new ArrayList<>();
    final List<Sent> delivered = new ArrayList<>();

    /** Every step so far, for the message of a failure. */
    final List<String> story = new ArrayList<>();

    /** Null until it is registered. Cancelling keeps it. */
    Map<String, String> registered;

    boolean cancelled;
    int revision;

    /** Sends the latest action again, if that was a release. */
    Function<Api, Integer> repeatRelease;

    String amountPath = "amount";

    /** The notification whose release was all that happened in this round. */
    Sent onlyReleased;

    KnownOrder(ModelKind kind, String orderNo) {
        this.kind = kind;
        this.orderNo = orderNo;
    }

    /** Only an operator's change ends the old registration for what has arrived already. */
    void register(Map<String, String> fields, boolean byOperator) {
        for (Sent one : sent) {
            if (byOperator) {
                one.earlierRegistration = null;
            } else if (one.earlierRegistration == null) {
                one.earlierRegistration = registered;
            }
        }
        registered = fields;
        cancelled = false;
        revision++;
    }

    void cancel() {
        cancelled = true;
        revision++;
    }

    boolean isExpected() {
        return registered != null && !cancelled;
    }

    Optional<Sent> lastResult() {
        return delivered.stream().reduce((older, newer) -> newer);
    }

    Optional<Sent> resultRepeatedBy(Sent one) {
        return delivered.stream().filter(one::givesSameResultAs).findFirst();
    }

    boolean hasNewerResultThan(Sent one) {
        return delivered.stream().anyMatch(result -> result.occurrence() > one.occurrence());
    }

    /** Whether an earlier notification with the very same content has this outcome. */
    boolean hasTwin(Sent one, String outcome) {
        return sent.subList(0, one.number).stream().anyMatch(other -> other.saysTheSameAs(one) && other.is(outcome));
    }

    @Override
    public String toString() {
        return kind + " " + orderNo + "\n  " + String.join("\n  ", story);
    }
}
