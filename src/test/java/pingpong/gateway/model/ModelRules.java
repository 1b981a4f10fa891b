package pingpong.gateway.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules of judging, stated with none of the gateway's code. A result with no objection must be delivered. One with
 * an objection must not be, unless an operator was shown that objection and released it.
 *
 * @param witnesses the notifications that can speak against a result
 */
record ModelRules(KnownOrder order, List<Sent> witnesses) {
    record Objection(String reason, String about) {}

    static final Objection CANCELLED = new Objection("UNREGISTERED", "the order is cancelled");
    static final Objection CONTRADICTED = new Objection("CONFLICT", "another notification gives the opposite result");

    /** With all that is held, dismissed or interim. */
    static ModelRules of(KnownOrder order) {
        return new ModelRules(
                order,
                order.sent.stream()
                        .filter(one -> one.is("HELD") || one.is("DISMISSED") || one.isInterim())
                        .toList());
    }

    /** With only what the gateway must have known when it judged this one: a batch may end right after it. */
    ModelRules knownAt(Sent judged) {
        return new ModelRules(
                order,
                witnesses.stream()
                        .filter(one -> one.number < judged.number || one.previousOutcome != null)
                        .toList());
    }

    List<Objection> objectionsTo(Sent one) {
        List<Objection> objections = new ArrayList<>();
        if (order.cancelled) {
            objections.add(CANCELLED);
        } else if (order.registered == null && order.kind.waitsForRegistration()) {
            objections.add(new Objection("UNREGISTERED", "nobody expects it"));
        }
        if (order.kind == ModelKind.CONFIRMED && !one.isAnswer()) {
            objections.add(new Objection("UNCONFIRMED", "it is only a push"));
        }
        Sent.FIELDS.forEach(field -> mismatch(one, field).ifPresent(objections::add));
        outOfSequence(one).ifPresent(objections::add);
        contradiction(one).ifPresent(objections::add);
        return objections;
    }

    /** Each wrong value once, with the result that it bears on. */
    List<String> disputedValues() {
        return witnesses.stream()
                .flatMap(one -> Sent.FIELDS.stream()
                        .filter(field -> disputes(one, field))
                        .map(field -> (one.isInterim() ? "any" : one.status() + "@" + one.occurrence()) + " " + field
                                + " " + one.fields().getOrDefault(field, one.readBefore.get(field))))
                .distinct()
                .toList();
    }

    /** A field must agree with the registration. Silence about it is enough only while nobody disputes it. */
    private Optional<Objection> mismatch(Sent one, String field) {
        List<Sent> concerned =
                witnesses.stream().filter(other -> concerns(other, one)).toList();
        if (!one.fields().containsKey(field)) {
            boolean mayHide = order.registered != null
                    && order.registered.containsKey(field)
                    && !one.status().equals("FAILED");
            return Stream.concat(
                            Stream.concat(concerned.stream(), Stream.of(one)).filter(other -> disputes(other, field)),
                            witnesses.stream().filter(other -> mayHide && other.couldNotBeRead && !other.isAnswer()))
                    .findAny()
                    .map(other -> new Objection("MISMATCH", "it is silent about the disputed " + field));
        }
        // The order service cannot make a value right by amending the order after that value has arrived.
        Stream<Map<String, String>> earlier = Stream.concat(concerned.stream(), Stream.of(one))
                .filter(other -> other.fields().containsKey(field) && !differs(one, field, other.fields()))
                .map(other -> other.earlierRegistration);
        return Stream.concat(Stream.ofNullable(order.registered), earlier)
                .filter(registration -> differs(one, field, registration))
                .findFirst()
                .map(registration -> new Objection("MISMATCH", "its " + field + " is not " + registration.get(field)));
    }

    private Optional<Objection> outOfSequence(Sent one) {
        Optional<Sent> last = order.lastResult().filter(result -> result.occurrence() >= one.occurrence());
        if (last.isEmpty()) {
            return one.status().equals("REFUNDED")
                    ? Optional.of(new Objection("OUT_OF_ORDER", "nothing was paid"))
                    : Optional.empty();
        }
        return followed(one).isPresent()
                        && Sent.FIELDS.stream()
                                .noneMatch(
                                        field -> differs(one, field, last.get().fields()))
                ? Optional.empty()
                : Optional.of(new Objection("CONFLICT", "it does not fit " + last.get()));
    }

    /** A push is held by whatever rules it out. A pushed failure does not hold a refund, but the success before it. */
    private Optional<Objection> contradiction(Sent one) {
        if (one.isAnswer()) {
            return Optional.empty();
        }
        List<Sent> others = witnesses.stream()
                .filter(other -> !other.isInterim() && other.occurrence() == one.occurrence())
                .toList();
        return others.stream()
                .filter(other -> other.status().equals("FAILED") != one.status().equals("FAILED"))
                .filter(other -> other.isAnswer() || !one.status().equals("REFUNDED"))
                .findAny()
                .map(other -> CONTRADICTED);
    }

    /** Whether an answer may have overruled what contradicts this push. */
    boolean mayBeVouchedFor(Sent one) {
        return order.sent.stream()
                .anyMatch(other -> other.isAnswer() && !other.dismissedByOperator && other.givesSameResultAs(one));
    }

    private boolean disputes(Sent one, String field) {
        return lacks(one, field)
                || Stream.of(one.fields(), one.readBefore)
                        .anyMatch(read -> Objects.equals(read.get(field), Sent.UNREADABLE_AMOUNT)
                                || Stream.of(
                                                order.registered,
                                                one.earlierRegistration,
                                                followed(one).map(Sent::fields).orElse(null))
                                        .anyMatch(expected -> expected != null && Sent.differ(field, read, expected)));
    }

    /** Every pushed result but a failure has to carry the registered money. */
    boolean lacks(Sent one, String field) {
        return order.kind.needsMoney()
                && order.registered != null
                && !one.isAnswer()
                && !one.isInterim()
                && !one.status().equals("FAILED")
                && !one.fields().containsKey(field);
    }

    private static boolean concerns(Sent witness, Sent one) {
        return witness.isInterim()
                ? !(one.isAnswer() && one.status().equals("FAILED"))
                : witness.givesSameResultAs(one);
    }

    private Optional<Sent> followed(Sent one) {
        return order.lastResult()
                .filter(last -> last.occurrence() >= one.occurrence()
                        && last.status().equals("SUCCESS")
                        && one.status().equals("REFUNDED"));
    }

    private static boolean differs(Sent one, String field, Map<String, String> fields) {
        return fields != null && Sent.differ(field, one.fields(), fields);
    }
}
