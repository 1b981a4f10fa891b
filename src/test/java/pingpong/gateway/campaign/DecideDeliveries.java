package pingpong.gateway.campaign;

import pingpong.gateway.campaign.Action.Verb;
import tools.jackson.databind.JsonNode;

/**
 * The operator who replays and dismisses deliveries. Each delivery gets at most one action, and only an order's last
 * result gets any, so that the ledger knows exactly what must follow.
 */
record DecideDeliveries(OperatorsDesk desk, Ledger ledger) {
    /** Only for the transacted handler does a dismissal promise that an attempt in progress has no effect. */
    void round() {
        onNewest(Verb.REPLAY, "webhook", "DELIVERED");
        onNewest(Verb.REPLAY, "books", "DELIVERED");
        onNewest(Verb.DISMISS_DELIVERY, "books", "PENDING");
    }

    /** A replay in bulk also takes results that are not their order's last. */
    void dismissOvertakenReplays() {
        desk.list("deliveries?state=DEAD&handler=webhook").stream()
                .filter(dead -> dead.path("replayCount").asInt() > 0
                        && dead.path("lastError").asString().contains("a newer result of its order"))
                .forEach(dead -> desk.ask(
                        Verb.DISMISS_OVERTAKEN, Result.in(dead), "webhook", call(Verb.DISMISS_OVERTAKEN, dead)));
    }

    private void onNewest(Verb verb, String handler, String state) {
        desk.list("deliveries?limit=5&handler=" + handler + "&state=" + state).stream()
                .filter(delivery -> isLastAndUntouched(Result.in(delivery), handler))
                .findFirst()
                .ifPresent(delivery -> desk.ask(verb, Result.in(delivery), handler, call(verb, delivery)));
    }

    private boolean isLastAndUntouched(Result result, String handler) {
        Story story = ledger.stories.get(result.orderNo());
        return story != null
                && !Story.isReversal(story.last())
                && result.equals(Result.of(story.last()))
                && !ledger.actions.wasAsked(Verb.REPLAY, result, handler)
                && !ledger.actions.wasAsked(Verb.DISMISS_DELIVERY, result, handler);
    }

    static ApiCall call(Verb verb, JsonNode delivery) {
        return ApiCall.post(
                "deliveries/" + delivery.path("id").asString() + (verb == Verb.REPLAY ? "/replay" : "/dismiss"));
    }
}
