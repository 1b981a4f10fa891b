package pingpong.gateway.campaign;

import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Story.Remedy;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/**
 * The operator who works through the holds of altered and forged orders. Any other hold is left for the audit to find.
 * An action that was acknowledged is never repeated, since that would hide its loss.
 */
record DecideHolds(OperatorsDesk desk, Ledger ledger) {
    private static final List<String> REASONS = List.of("MISMATCH", "CONFLICT", "UNREGISTERED");

    void round() {
        REASONS.stream()
                .flatMap(reason -> held(reason).stream())
                .filter(held -> !DecideInBulk.dismisses(
                        held.path("kind").asString(""), held.path("reason").asString()))
                .map(held -> ledger.stories.get(held.path("orderNo").asString("")))
                .filter(story -> story != null && (story.isAltered() || story.isForged()))
                .distinct()
                .toList()
                .forEach(story -> desk.read(story.path()).ifPresent(shown -> decide(story, shown)));
    }

    /** When all else is done: what these wait for will not come. The audit asks why. */
    void dismissThoseOutOfOrder() {
        for (JsonNode held : held("OUT_OF_ORDER")) {
            Story story = ledger.stories.get(held.path("orderNo").asString());
            String id = held.path("id").asString();
            desk.insist(
                    Verb.DISMISS_PUSH, Result.of(story.first()), id, ApiCall.post("notifications/" + id + "/dismiss"));
        }
    }

    private List<JsonNode> held(String reason) {
        return desk.list("notifications?outcome=HELD&limit=1000&reason=" + reason);
    }

    private void decide(Story story, HttpResponse<String> shown) {
        JsonNode order = Json.EXACT.readTree(shown.body());
        String version = shown.headers().firstValue("ETag").orElseThrow();
        boolean over = story.isCancelled() || !order.path("results").isEmpty();
        // The order's own page has only its latest 500 notifications, which may all be copies.
        List<JsonNode> holds = desk.list("notifications?outcome=HELD&orderNo=" + story.orderNo());
        // Until the order has its result, a true push too may be held as a CONFLICT.
        Optional<String> push = held(holds, "PUSH", over ? REASONS : List.of("MISMATCH"));
        Remedy remedy = over ? Remedy.DISMISS_THE_PUSH : story.remedy();
        if (push.isPresent() && (remedy == Remedy.DISMISS_THE_PUSH || remedy == Remedy.DISMISS_THEN_RELEASE)) {
            Result result = Result.of(story.first());
            if (!ledger.actions.wasAcknowledged(Verb.DISMISS_PUSH, result, push.get())) {
                ApiCall call = ApiCall.post("notifications/" + push.get() + "/dismiss");
                desk.ask(Verb.DISMISS_PUSH, result, push.get(), call.with("If-Match", version));
            }
            return;
        }
        held(holds, "QUERY", List.of("MISMATCH"))
                .flatMap(answer -> switch (remedy) {
                    case RELEASE_THE_ANSWER, DISMISS_THEN_RELEASE -> Optional.of(release(answer));
                    case RELEASE_THE_PUSH -> push.map(DecideHolds::release);
                    case AMEND_THE_ORDER ->
                        Optional.of(ApiCall.post(story.path() + "/amend", Map.of("fields", story.alteredFields())));
                    case DISMISS_THE_PUSH -> Optional.empty();
                })
                .ifPresent(call -> request(story, call.with("If-Match", version)));
    }

    private void request(Story story, ApiCall call) {
        Result result = Result.of(story.first());
        if (!ledger.actions.wasAcknowledged(DecideRequests.verb(story), result, "")) {
            desk.ask(Verb.REQUEST, result, "", call);
        }
    }

    private static ApiCall release(String id) {
        return ApiCall.post("notifications/" + id + "/release");
    }

    private static Optional<String> held(List<JsonNode> holds, String source, List<String> reasons) {
        return holds.stream()
                .filter(each -> reasons.contains(each.path("reason").asString())
                        && each.path("source").asString().equals(source))
                .map(each -> each.path("id").asString())
                .findFirst();
    }
}
