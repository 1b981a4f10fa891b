package pingpong.gateway.campaign;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Subject;
import tools.jackson.databind.JsonNode;

/** The operator who acts on many items, each time after a dry run. The ledger is told of each item that was taken. */
record DecideInBulk(OperatorsDesk desk, Ledger ledger) {
    private static final Subject DISMISSED = Subject.VA_APPLICATION;

    /** Whether such a hold is left to a dismissal in bulk. */
    static boolean dismisses(String kind, String reason) {
        return kind.equals(DISMISSED.kind()) && reason.equals("MISMATCH");
    }

    /** Nothing has changed, so a retry must deliver nothing, and must not undo the dismissal that follows it. */
    void onHolds() {
        act(Verb.RETRY_ALL, "notifications/retry", Map.of("heldAs", "MISMATCH"), (action, answer) -> {});
        act(
                Verb.DISMISS_ALL,
                "notifications/dismiss",
                Map.of("heldAs", "MISMATCH", "eventType", DISMISSED.eventType()),
                (action, answer) -> taken("notifications", answer)
                        .forEach(push -> ledger.actions.add(action.onOne(
                                Verb.DISMISS_PUSH,
                                Result.of(story(push).first()),
                                push.path("id").asString()))));
    }

    /** The replay of an earlier result is dropped if a later one overtakes it, so only single results must come again. */
    void onDeliveries() {
        Instant to = Instant.now().minusSeconds(2);
        act(
                Verb.REPLAY_ALL,
                "deliveries/replay",
                Map.of(
                        "handler",
                        "webhook",
                        "state",
                        "DELIVERED",
                        "from",
                        to.minusMillis(500).toString(),
                        "to",
                        to.toString()),
                (action, answer) -> taken("deliveries", answer).stream()
                        .filter(delivery -> story(delivery).results().size() == 1)
                        .forEach(delivery ->
                                ledger.actions.add(action.onOne(Verb.REPLAY, Result.in(delivery), "webhook"))));
    }

    private void act(Verb verb, String path, Map<String, String> filters, BiConsumer<Action, JsonNode> next) {
        desk.send(post(path, filters, "dryRun", true))
                .map(answer -> Json.EXACT.readTree(answer.body()))
                .filter(counted -> counted.path("count").asInt() > 0)
                .ifPresent(counted -> desk.ask(
                        verb,
                        Result.MANY,
                        "",
                        post(path, filters, "asOf", counted.path("asOf").asString()),
                        next));
    }

    private List<JsonNode> taken(String list, JsonNode answer) {
        return desk.list(list + "?limit=1000&bulk=" + answer.path("bulk").asString());
    }

    private Story story(JsonNode item) {
        return ledger.stories.get(item.path("orderNo").asString());
    }

    private static ApiCall post(String path, Map<String, String> filters, String name, Object value) {
        Map<String, Object> members = new HashMap<>(filters);
        members.put(name, value);
        return ApiCall.post(path, members);
    }
}
