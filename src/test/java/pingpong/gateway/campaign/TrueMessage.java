package pingpong.gateway.campaign;

import static java.util.function.Predicate.not;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/**
 * What a handler's message about one result must say, worked out without the gateway's catalogue.
 *
 * @param carried the fields of the notification that it comes from
 * @param confirmed what a transfer's answer has taken from the pushes that it confirms
 * @param registered the fields with which its order is registered, if any
 */
record TrueMessage(
        SandboxOrder truth,
        Map<String, String> carried,
        Map<String, String> confirmed,
        Map<String, String> registered,
        boolean released) {

    /** An altered value is right only in a push that the operator released, or amended the order to. */
    static TrueMessage of(Story story, SandboxOrder truth, Message message, Ledger ledger) {
        Result result = Result.of(truth);
        boolean amended = message.isPushed() && ledger.actions.wasAsked(Verb.AMEND, result);
        boolean released =
                ledger.actions.wasAsked(message.isPushed() ? Verb.RELEASE_PUSH : Verb.RELEASE_ANSWER, result);
        Map<String, String> fields =
                amended || (released && message.isPushed()) ? story.alteredFields() : truth.fields();
        Map<String, String> registered = story.registered() == Registered.NEVER
                ? Map.of()
                : story.first().fields();
        return new TrueMessage(
                truth,
                carried(truth, fields, message),
                confirmed(story, message, ledger),
                amended ? fields : registered,
                released);
    }

    /**
     * Whether a push was waiting depends on the timing, so the message may have each value or lack it. It never has one
     * that no push gave as registered.
     */
    private static Map<String, String> confirmed(Story story, Message message, Ledger ledger) {
        if (story.first().subject() != Subject.TRANSFER || message.isPushed() || !ledger.wasPushed(message.result())) {
            return Map.of();
        }
        Map<String, String> money = new HashMap<>(story.first().fields());
        money.keySet().retainAll(story.isAltered() ? Set.of("currency") : Set.of("currency", "amount"));
        money.keySet().removeIf(name -> !message.json().path("fields").has(name));
        return money;
    }

    private Map<String, String> fields() {
        Map<String, String> fields = new HashMap<>(carried);
        fields.putAll(confirmed);
        return fields;
    }

    /** A registration cannot vouch for an account or a failure. Refunds and reviews have no query. */
    boolean needsAnAnswer() {
        return truth.subject() == Subject.VA_APPLICATION
                || (truth.status().equals("FAILED") && truth.subject() != Subject.REFUND);
    }

    /** PingPong leaves the account and a refund's amount out of a failure, and all of these out of a transfer's answer. */
    private static Map<String, String> carried(SandboxOrder truth, Map<String, String> fields, Message message) {
        if (truth.subject() == Subject.TRANSFER && !message.isPushed()) {
            return Map.of();
        }
        Map<String, String> carried = new HashMap<>(fields);
        if (truth.status().equals("FAILED")) {
            carried.keySet()
                    .removeAll(truth.subject() == Subject.REFUND ? Set.of("amount", "currency") : Set.of("account_no"));
        }
        return carried;
    }

    /** Each value is where a receiver reads it, to the digit, and one that PingPong did not give is not there. */
    boolean valuesAreIn(JsonNode message) {
        JsonNode data = message.path("data");
        return is(message.path("appId"), Push.APP_ID)
                && message.path("kind").asString("").equals(truth.subject().kind())
                && truth.fields().keySet().stream()
                        .allMatch(name -> is(
                                data.at(name.equals("account_no") ? "/va_account_info/account_no" : "/" + name),
                                carried.get(name)))
                && truth.fields().keySet().stream()
                        .filter(name -> !name.equals("finished")) // A review's occurrence is not among its fields.
                        .allMatch(name -> is(message.path("fields").path(name), fields().get(name)));
    }

    /** It claims the checks that were made and no others. */
    boolean checksAreIn(JsonNode message) {
        List<String> names = registered.keySet().stream().sorted().toList();
        List<String> matched = names.stream()
                .filter(name -> registered.get(name).equals(fields().get(name)))
                .toList();
        List<String> unchecked =
                names.stream().filter(not(fields()::containsKey)).toList();
        return message.path("released").equals(Json.EXACT.valueToTree(released))
                && lists(message.path("matchedFields"), matched)
                && message.path("expected").equals(Json.EXACT.valueToTree(registered))
                && lists(message.path("uncheckedFields"), unchecked);
    }

    private static boolean is(JsonNode value, String expected) {
        return expected == null ? value.isMissingNode() : value.isValueNode() && expected.equals(value.asString());
    }

    private static boolean lists(JsonNode array, List<String> sorted) {
        return array.isArray()
                && array.valueStream().map(JsonNode::asString).sorted().toList().equals(sorted);
    }
}
