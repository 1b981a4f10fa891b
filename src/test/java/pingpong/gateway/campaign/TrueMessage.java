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
 * @param tolerated whether its true amount is only within the tolerance
 */
record TrueMessage(
        SandboxOrder truth,
        Map<String, String> carried,
        Map<String, String> confirmed,
        Map<String, String> registered,
        boolean released,
        boolean tolerated) {

    /** A review's occurrence, and a reversal's id. */
    private static final Set<String> NOT_AMONG_THE_FIELDS = Set.of("finished", "reversal_id");

    /** An altered value is right only in a push that the operator released, or amended the order to. */
    static TrueMessage of(Story story, SandboxOrder truth, Message message, Ledger ledger) {
        Result result = Result.of(truth);
        boolean amended = message.isPushed() && ledger.actions.wasAsked(Verb.AMEND, result);
        boolean released = message.isReleased()
                && ledger.actions.wasAsked(message.isPushed() ? Verb.RELEASE_PUSH : Verb.RELEASE_ANSWER, result);
        Map<String, String> fields =
                amended || (released && message.isPushed()) ? story.alteredFields() : truth.fields();
        Map<String, String> registered = story.registered() == Registered.NEVER ? Map.of() : story.ordered();
        return new TrueMessage(
                truth,
                carried(truth, fields, message),
                confirmed(story, message, ledger),
                amended ? fields : registered,
                released,
                story.isOnlyTolerated());
    }

    /**
     * Whether a push was waiting depends on the timing, so the message may have each value or lack it. It never has one
     * that no push gave truly.
     */
    private static Map<String, String> confirmed(Story story, Message message, Ledger ledger) {
        if (story.first().subject() != Subject.TRANSFER
                || message.isPushed()
                || !(ledger.wasPushed(message.result())
                        || (story.canBeDisputed() && ledger.wasPushed(story.falsePush())))) {
            return Map.of();
        }
        Map<String, String> money = new HashMap<>(story.first().fields());
        money.keySet().retainAll(Set.of("currency", "amount", "fee"));
        if (story.canBeDisputed()) {
            money.remove(story.forgery() == Forgery.ALTER_CURRENCY ? "currency" : "amount");
        }
        money.keySet().removeIf(name -> !message.json().path("fields").has(name));
        return money;
    }

    private Map<String, String> fields() {
        Map<String, String> fields = new HashMap<>(carried);
        fields.putAll(confirmed);
        return fields;
    }

    /** A registration cannot vouch for an account, a failure or a tolerated amount. Collections have confirm: query. */
    boolean needsAnAnswer() {
        return Story.canBeQueried(truth)
                && (truth.subject() == Subject.VA_APPLICATION
                        || truth.subject() == Subject.COLLECTION
                        || truth.status().equals("FAILED")
                        || tolerated);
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
                && !data.has(Forgery.MARK)
                && message.path("kind").asString("").equals(truth.subject().kind())
                && truth.fields().keySet().stream()
                        .allMatch(name -> is(
                                data.at(name.equals("account_no") ? "/va_account_info/account_no" : "/" + name),
                                carried.get(name)))
                && truth.fields().keySet().stream()
                        .filter(not(NOT_AMONG_THE_FIELDS::contains))
                        .allMatch(name -> is(message.path("fields").path(name), fields().get(name)));
    }

    /** It claims the checks that were made and no others. */
    boolean checksAreIn(JsonNode message) {
        List<String> names = registered.keySet().stream().sorted().toList();
        List<String> matched = names.stream().filter(this::matches).toList();
        List<String> unchecked =
                names.stream().filter(not(fields()::containsKey)).toList();
        return message.path("released").equals(Json.EXACT.valueToTree(released))
                && lists(message.path("matchedFields"), matched)
                && message.path("expected").equals(Json.EXACT.valueToTree(registered))
                && lists(message.path("uncheckedFields"), unchecked);
    }

    /** A reversal's amount is its own, even if it gives back all. */
    private boolean matches(String name) {
        return !(Story.isReversal(truth) && name.equals("amount"))
                && (tolerated
                        ? fields().containsKey(name)
                        : registered.get(name).equals(fields().get(name)));
    }

    private static boolean is(JsonNode value, String expected) {
        return expected == null ? value.isMissingNode() : value.isValueNode() && expected.equals(value.asString());
    }

    private static boolean lists(JsonNode array, List<String> sorted) {
        return array.isArray()
                && array.valueStream().map(JsonNode::asString).sorted().toList().equals(sorted);
    }
}
