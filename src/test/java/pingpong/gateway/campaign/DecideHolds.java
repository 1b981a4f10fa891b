package pingpong.gateway.campaign;

import static pingpong.gateway.campaign.OperatorsDesk.REASON;

import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Story.Remedy;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/**
 * The operator who works through the holds of altered orders. Any other hold is left for the audit to find. An action
 * that was acknowledged is never repeated, since that would hide its loss.
 */
record DecideHolds(OperatorsDesk desk, Ledger ledger) {
    void round() {
        desk.list("notifications?outcome=HELD&reason=MISMATCH&limit=1000").stream()
                .map(held -> ledger.stories.get(held.path("orderNo").asString()))
                .filter(Objects::nonNull)
                .filter(Story::isAltered)
                .distinct()
                .forEach(story -> desk.read(path(story)).ifPresent(shown -> decide(story, shown)));
    }

    private void decide(Story story, HttpResponse<String> shown) {
        JsonNode order = Json.EXACT.readTree(shown.body());
        String version = shown.headers().firstValue("ETag").orElseThrow();
        Optional<String> push = held(order, "PUSH");
        Optional<String> answer = held(order, "QUERY");
        Remedy remedy = order.path("results").isEmpty() ? story.remedy() : Remedy.DISMISS_THE_PUSH;
        if (push.isPresent() && (remedy == Remedy.DISMISS_THE_PUSH || remedy == Remedy.DISMISS_THEN_RELEASE)) {
            onNotification(Verb.DISMISS_PUSH, story, push.get(), version);
        } else if (answer.isPresent()) {
            switch (remedy) {
                case RELEASE_THE_ANSWER, DISMISS_THEN_RELEASE ->
                    onNotification(Verb.RELEASE_ANSWER, story, answer.get(), version);
                case RELEASE_THE_PUSH -> push.ifPresent(id -> onNotification(Verb.RELEASE_PUSH, story, id, version));
                case AMEND_THE_ORDER ->
                    ask(
                            Verb.AMEND,
                            story,
                            "",
                            post(path(story) + "/amend", Map.of("fields", story.alteredFields(), "reason", REASON))
                                    .with("If-Match", version));
                case DISMISS_THE_PUSH -> {}
            }
        }
    }

    private void onNotification(Verb verb, Story story, String id, String version) {
        String path = "notifications/" + id + (verb == Verb.DISMISS_PUSH ? "/dismiss" : "/release");
        ask(verb, story, id, post(path, Map.of("reason", REASON)).with("If-Match", version));
    }

    private void ask(Verb verb, Story story, String target, ApiCall call) {
        Result result = Result.of(story.first());
        if (!ledger.actions.wasAcknowledged(verb, result, target)) {
            desk.ask(verb, result, target, call);
        }
    }

    private static Optional<String> held(JsonNode order, String source) {
        return order.path("notifications")
                .valueStream()
                .filter(each -> each.path("outcome").asString().equals("HELD")
                        && each.path("reason").asString().equals("MISMATCH")
                        && each.path("source").asString().equals(source))
                .map(each -> each.path("id").asString())
                .findFirst();
    }

    private static ApiCall post(String path, Map<String, Object> body) {
        return new ApiCall("POST", path, Json.write(body));
    }

    private static String path(Story story) {
        return "orders/" + story.first().subject().kind() + "/" + story.orderNo();
    }
}
