package pingpong.gateway.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** Checks one round of one order against the {@link ModelRules}, once all of it has been judged and delivered. */
record Promises(KnownOrder order) {
    /** @param messages what the handler got in this round, in the order in which it got them */
    void check(List<JsonNode> messages) {
        int resultsBefore = order.delivered.size();
        for (JsonNode message : messages) {
            Sent one = senderOf(message);
            order.story.add(
                    "delivered #" + one.number + (message.path("released").asBoolean() ? ", released" : ""));
            isNotFalse(one, message.path("released").asBoolean(), resultsBefore);
            overtakesNothingTrue(one);
            takesOnlyConfirmedMoney(message, one);
            one.firstPush = one.isAnswer() ? null : one;
            order.delivered.add(one);
            tellsTheTruth(message, one);
        }
        if (order.onlyReleased != null) {
            releaseWasHonoured(order.onlyReleased);
        }
        order.delivered.stream().filter(result -> result.firstPush == null).forEach(this::findFirstPush);
        for (Sent one : order.sent) {
            one.objections = ModelRules.of(order).objectionsTo(one);
            if (one.is("HELD") || one.dismissedByOperator || !one.is(String.valueOf(one.previousOutcome))) {
                require(
                        deservesOutcome(one),
                        "%s must not be %s %s; objections: %s",
                        one,
                        one.outcome,
                        one.reason,
                        one.objections);
            }
        }
    }

    private Sent senderOf(JsonNode message) {
        List<Sent> senders = order.sent.stream()
                .filter(one -> one.is("ROUTED")
                        && one.status().equals(message.path("status").asString())
                        && one.occurrence() == message.at("/data/round").asInt())
                .toList();
        require(senders.size() == 1 && !order.delivered.contains(senders.get(0)), "not one new result: %s", message);
        return senders.get(0);
    }

    private void isNotFalse(Sent one, boolean released, int resultsBefore) {
        require(
                !one.isInterim() && !one.isUnreadable() && !one.dismissedByOperator && !order.hasNewerResultThan(one),
                "%s can never be delivered",
                one);
        ModelRules rules = ModelRules.of(order).knownAt(one);
        List<ModelRules.Objection> objections = new ArrayList<>(rules.objectionsTo(one));
        if (rules.mayBeVouchedFor(one)) {
            objections.remove(ModelRules.CONTRADICTED);
        }
        if (released) {
            // A result of this very round changes what is disputed, so the values can be compared only before it.
            List<String> disputed = order.delivered.size() == resultsBefore ? rules.disputedValues() : List.of();
            List<Sent.Released> standing = one.releases.stream()
                    .filter(release -> release.revision() == order.revision
                            && release.results() == resultsBefore
                            && release.disputed().containsAll(disputed))
                    .toList();
            require(!standing.isEmpty(), "nobody released %s for the order as it is", one);
            require(!new ModelRules(order, order.sent).objectionsTo(one).isEmpty(), "%s needed no release", one);
            standing.forEach(release -> objections.removeAll(release.shown()));
        }
        require(objections.isEmpty(), "%s is a false result: %s", one, objections);
    }

    /** An answer may gain a value only if it is registered, and a push of the same result gave it. */
    private void takesOnlyConfirmedMoney(JsonNode message, Sent one) {
        Map<String, String> got = Json.strings(message.path("fields").toString());
        Map<String, String> fields = new TreeMap<>(one.fields());
        for (String field : Sent.FIELDS) {
            if (one.isAnswer() && got.containsKey(field) && fields.putIfAbsent(field, got.get(field)) == null) {
                require(
                        order.isExpected()
                                && order.registered.containsKey(field)
                                && !Sent.differ(field, got, order.registered)
                                && order.sent.stream()
                                        .anyMatch(push -> !push.isAnswer()
                                                && push.givesSameResultAs(one)
                                                && got.get(field)
                                                        .equals(push.fields().get(field))),
                        "nothing vouches for the %s of %s",
                        field,
                        one);
            }
        }
        one.fields = fields;
    }

    /** Of the pushes that are judged together, any may be the first. But no other may then differ from it unseen. */
    private void findFirstPush(Sent result) {
        result.firstPush = order.sent.stream()
                .filter(one -> !one.isAnswer()
                        && one.is("DUPLICATE")
                        && !"DUPLICATE".equals(one.previousOutcome)
                        && one.givesSameResultAs(result))
                .filter(one -> !order.hasTwin(one, "HELD") && !order.hasTwin(one, "DISMISSED"))
                .findFirst()
                .orElse(null);
    }

    private void overtakesNothingTrue(Sent newer) {
        for (Sent one : order.sent.subList(0, newer.number)) {
            boolean overtaken = one.is("STALE")
                    && !one.isInterim()
                    && one.occurrence() < newer.occurrence()
                    && !order.hasNewerResultThan(one);
            require(
                    !overtaken
                            || !new ModelRules(order, order.sent)
                                    .objectionsTo(one)
                                    .isEmpty(),
                    "%s was true and came first, but was never delivered",
                    one);
        }
    }

    private void tellsTheTruth(JsonNode message, Sent one) {
        Map<String, String> expected = order.isExpected() ? order.registered : Map.of();
        List<String> matched = expected.keySet().stream()
                .filter(field -> one.fields().containsKey(field) && !Sent.differ(field, expected, one.fields()))
                .toList();
        List<String> unchecked = expected.keySet().stream()
                .filter(field -> !one.fields().containsKey(field))
                .toList();
        assertThat(Json.strings(message.path("fields").toString()))
                .as("fields of %s", order)
                .isEqualTo(one.fields());
        assertThat(Json.strings(message.path("expected").toString()))
                .as("expected of %s", order)
                .isEqualTo(expected);
        assertThat(texts(message, "matchedFields"))
                .as("matchedFields of %s", order)
                .isEqualTo(matched);
        assertThat(texts(message, "uncheckedFields"))
                .as("uncheckedFields of %s", order)
                .isEqualTo(unchecked);
        require(message.path("sequence").asInt() == order.delivered.size(), "wrong sequence: %s", message);
        require(
                message.path("source").asString().equals(one.isAnswer() ? "QUERY" : "PUSH"),
                "wrong source: %s",
                message);
    }

    /** Several objections that are all a CONFLICT are shown, and released, one after another. */
    private void releaseWasHonoured(Sent one) {
        List<ModelRules.Objection> shown =
                one.releases.get(one.releases.size() - 1).shown();
        boolean allWaived = shown.containsAll(one.objections)
                && (shown.size() == 1 || !shown.get(0).reason().equals("CONFLICT"))
                && !shown.contains(ModelRules.CONTRADICTED);
        require(!allWaived || one.is("ROUTED"), "%s was released from every objection, but not delivered", one);
    }

    /** Nothing true is lost: whatever is not delivered is held for a real reason, or is no news. */
    private boolean deservesOutcome(Sent one) {
        if (one.dismissedByOperator) {
            return one.is("DISMISSED");
        }
        if (one.isUnreadable()) {
            return one.is("HELD") && one.reason.equals("UNREADABLE");
        }
        if (one.isInterim()) {
            return one.is("INTERIM") || (one.is("STALE") && !order.delivered.isEmpty());
        }
        Optional<Sent> repeated = order.resultRepeatedBy(one);
        boolean mayBeHeld = repeated.map(result -> contradicts(one, result) || addsTo(one, result))
                .orElseGet(() -> one.objections.stream()
                        .anyMatch(objection -> objection.reason().equals(one.reason)));
        return switch (one.outcome) {
            case "ROUTED" -> order.delivered.contains(one);
            case "HELD" -> mayBeHeld;
            case "STALE" -> order.hasNewerResultThan(one);
            case "DISMISSED" -> !one.isAnswer() && order.hasTwin(one, "DISMISSED") && (mayBeHeld || hasNewResult());
            case "DUPLICATE" ->
                order.hasTwin(one, "HELD")
                        || order.hasTwin(one, "STALE")
                        || repeated.filter(result -> !contradicts(one, result)
                                        && (wasPassedOver(one, result) || !addsTo(one, result)))
                                .isPresent();
            default -> false;
        };
    }

    /** It may have ended the objection for which a push was dismissed earlier in the round. */
    private boolean hasNewResult() {
        return order.delivered.stream().anyMatch(result -> !"ROUTED".equals(result.previousOutcome));
    }

    /** A value that went out is the measure for its repeats. For one that did not, the registration is. */
    private boolean contradicts(Sent repeat, Sent result) {
        boolean otherMessage =
                !repeat.isAnswer() && result.firstPush != null && !result.firstPush.saysTheSameAs(repeat);
        boolean lacksMoney = Sent.FIELDS.stream()
                .anyMatch(field -> ModelRules.of(order).lacks(repeat, field)
                        && (result.isAnswer() || result.fields().containsKey(field)));
        return otherMessage
                || lacksMoney
                || Sent.FIELDS.stream()
                        .anyMatch(field -> result.fields().containsKey(field)
                                ? Sent.differ(field, repeat.fields(), result.fields())
                                : order.registered != null && Sent.differ(field, repeat.fields(), order.registered));
    }

    private boolean wasPassedOver(Sent one, Sent result) {
        return one.isAnswer() && one.resultsBefore <= order.delivered.indexOf(result);
    }

    private static boolean addsTo(Sent repeat, Sent result) {
        return !result.isAnswer()
                && !result.fields().keySet().containsAll(repeat.fields().keySet());
    }

    private static List<String> texts(JsonNode message, String member) {
        return message.path(member)
                .valueStream()
                .map(JsonNode::asString)
                .sorted()
                .toList();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void require(boolean promise, String broken, Object... arguments) {
        if (!promise) {
            throw new AssertionError(broken.formatted(arguments) + "\n" + order);
        }
    }
}
