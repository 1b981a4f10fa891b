package pingpong.gateway.campaign;

import static java.util.function.Predicate.not;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Push;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/**
 * What a handler's message about one result must say, worked out without the gateway's catalogue.
 *
 * @param registered the fields with which the merchant registered its order, if any
 */
record TrueMessage(SandboxOrder truth, Map<String, String> registered) {

    /** Each value is where a receiver reads it, to the digit, and one that PingPong did not give is not there. */
    boolean valuesAreIn(JsonNode message) {
        Map<String, String> carried = carried();
        JsonNode data = message.path("data");
        return is(message.path("appId"), Push.APP_ID)
                && message.path("kind").asString("").equals(truth.subject().kind())
                && truth.fields().keySet().stream()
                        .allMatch(name -> is(
                                data.at(name.equals("account_no") ? "/va_account_info/account_no" : "/" + name),
                                carried.get(name)))
                && truth.fields().keySet().stream()
                        .filter(name -> !name.equals("finished")) // A review's occurrence is not among its fields.
                        .allMatch(name -> is(message.path("fields").path(name), carried.get(name)));
    }

    /** It claims the checks that were made and no others. Nobody releases anything during a campaign. */
    boolean checksAreIn(JsonNode message) {
        Set<String> carried = carried().keySet();
        List<String> names = registered.keySet().stream().sorted().toList();
        return message.path("released").equals(Json.EXACT.valueToTree(false))
                && message.path("expected").equals(Json.EXACT.valueToTree(registered))
                && lists(
                        message.path("matchedFields"),
                        names.stream().filter(carried::contains).toList())
                && lists(
                        message.path("uncheckedFields"),
                        names.stream().filter(not(carried::contains)).toList());
    }

    /** PingPong leaves the account and a refund's amount out of a failure. */
    private Map<String, String> carried() {
        Map<String, String> carried = new HashMap<>(truth.fields());
        if (truth.status().equals("FAILED")) {
            carried.keySet()
                    .removeAll(truth.subject() == Subject.REFUND ? Set.of("amount", "currency") : Set.of("account_no"));
        }
        return carried;
    }

    private static boolean is(JsonNode value, String expected) {
        return expected == null ? value.isMissingNode() : value.isValueNode() && expected.equals(value.asString());
    }

    private static boolean lists(JsonNode array, List<String> sorted) {
        return array.isArray()
                && array.valueStream().map(JsonNode::asString).sorted().toList().equals(sorted);
    }
}
