package pingpong.gateway.campaign;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** Compares the ledger with the truth and with the database, and lists each breach of a pass condition. */
final class Audit {
    enum Condition {
        NOTHING_LOST,
        EVERY_ORDER_RESOLVED,
        ONE_EVENT_ID,
        ONE_EFFECT,
        IN_SEQUENCE,
        NOTHING_FALSE,
        ANSWERED_IN_TIME
    }

    private record Result(String orderNo, String status) {}

    final Ledger ledger;
    final Records records;

    private final Map<Condition, List<String>> breaches = new EnumMap<>(Condition.class);
    private final Map<Result, String> eventIds = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();

    Audit(Ledger ledger, Records records) {
        this.ledger = ledger;
        this.records = records;
        checkHandler("webhook", ledger.calls, false);
        checkHandler(
                "books",
                records.effects().stream().map(row -> new Call(row, true)).toList(),
                true);
        checkStorage();
        checkOrders();
        ledger.unanswered.forEach(request -> breach(Condition.ANSWERED_IN_TIME, request));
    }

    /** Empty if the campaign has passed. */
    Map<Condition, List<String>> breaches() {
        return breaches;
    }

    private void checkHandler(String handler, Collection<Call> calls, boolean transacted) {
        Set<Result> accepted = new HashSet<>();
        for (Call call : calls) {
            JsonNode message = Json.EXACT.readTree(call.message());
            Result result = new Result(
                    message.path("orderNo").asString(), message.path("status").asString());
            List<SandboxOrder> owed = owed(ledger.stories.get(result.orderNo));
            int place = owed.stream().map(SandboxOrder::status).toList().indexOf(result.status);
            if (place < 0 || !says(message, owed.get(place))) {
                breach(Condition.NOTHING_FALSE, handler + " got " + call.message());
                continue;
            }
            checkEventId(result, message.path("eventId").asString());
            if (message.path("sequence").asInt() != place + 1
                    || (place > 0 && !accepted.contains(result(owed.get(place - 1))))) {
                breach(Condition.IN_SEQUENCE, handler + " got " + result + " out of turn");
            }
            if (call.accepted() && !accepted.add(result) && transacted) {
                breach(Condition.ONE_EFFECT, handler + " acted again on " + result);
            }
        }
        ledger.stories.values().stream()
                .flatMap(story -> owed(story).stream())
                .map(Audit::result)
                .filter(result -> !accepted.contains(result))
                .forEach(result -> breach(Condition.NOTHING_LOST, handler + " never got " + result));
    }

    /** PingPong leaves some fields out of a failure. Those that are there must be the truth, to the digit. */
    private static boolean says(JsonNode message, SandboxOrder truth) {
        return message.path("kind").asString().equals(truth.subject().kind())
                && truth.fields().entrySet().stream().allMatch(field -> {
                    List<JsonNode> values = message.findValues(field.getKey());
                    return values.isEmpty()
                            ? truth.status().equals("FAILED")
                            : values.stream().allMatch(value -> value.asString().equals(field.getValue()));
                });
    }

    private void checkEventId(Result result, String eventId) {
        if (!eventIds.computeIfAbsent(result, first -> eventId).equals(eventId)) {
            breach(Condition.ONE_EVENT_ID, result + " has a second id, " + eventId);
        }
        if (!results.computeIfAbsent(eventId, first -> result).equals(result)) {
            breach(Condition.ONE_EVENT_ID, eventId + " stands for a second result, " + result);
        }
    }

    /** A repeat or a query can make up for a lost notification, so the handlers alone would not show every loss. */
    private void checkStorage() {
        ledger.acknowledged.stream()
                .filter(digest -> !records.judged().contains(digest))
                .forEach(
                        digest -> breach(Condition.NOTHING_LOST, "acknowledged, but never judged: the body " + digest));
    }

    private void checkOrders() {
        for (Story story : ledger.stories.values()) {
            if (story.registered() != Registered.NEVER && !records.resolved().contains(story.orderNo())) {
                breach(Condition.EVERY_ORDER_RESOLVED, story.orderNo() + " has lost its registration or has no result");
            }
        }
        records.held().forEach((orderNo, reasons) -> {
            Story story = ledger.stories.get(orderNo);
            if (story == null || !story.isAltered() || !reasons.equals("MISMATCH")) {
                breach(Condition.EVERY_ORDER_RESOLVED, orderNo + " is held as " + reasons);
            }
        });
        records.undelivered().forEach(delivery -> breach(Condition.EVERY_ORDER_RESOLVED, delivery));
    }

    private List<SandboxOrder> owed(Story story) {
        return story == null ? List.of() : story.owed(firstIsStale(story));
    }

    private boolean firstIsStale(Story story) {
        return records.stale().contains(story.orderNo());
    }

    private static Result result(SandboxOrder truth) {
        return new Result(truth.orderNo(), truth.status());
    }

    private void breach(Condition condition, String what) {
        breaches.computeIfAbsent(condition, none -> new ArrayList<>()).add(what);
    }
}
