package pingpong.gateway.campaign;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Records.Hold;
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
        CHECKS_AS_CLAIMED,
        ALTERED_HELD,
        ANSWERED_IN_TIME
    }

    final Ledger ledger;
    final Records records;

    private final Map<Condition, List<String>> breaches = new EnumMap<>(Condition.class);
    private final Map<Result, String> eventIds = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();
    private final Set<Result> seenByAHandler;

    Audit(Ledger ledger, Records records) {
        this.ledger = ledger;
        this.records = records;
        List<Call> effects =
                records.effects().stream().map(row -> new Call(row, true)).toList();
        seenByAHandler = Stream.concat(ledger.calls.stream(), effects.stream())
                .map(call -> result(Json.EXACT.readTree(call.message())))
                .collect(toSet());
        checkHandler("webhook", ledger.calls, false);
        checkHandler("books", effects, true);
        checkStorage();
        checkOrders();
        checkHolds();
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
            Result result = result(message);
            Story story = ledger.stories.get(result.orderNo());
            List<SandboxOrder> owed = story == null ? List.of() : owed(story);
            int place = owed.stream().map(SandboxOrder::status).toList().indexOf(result.status());
            if (place < 0 || !story.message(owed.get(place)).valuesAreIn(message)) {
                breach(Condition.NOTHING_FALSE, handler + " got " + call.message());
                continue;
            }
            if (!story.message(owed.get(place)).checksAreIn(message)) {
                breach(Condition.CHECKS_AS_CLAIMED, handler + " got " + call.message());
            }
            checkEventId(result, message.path("eventId").asString());
            if (message.path("sequence").asInt() != place + 1
                    || (place > 0 && !accepted.contains(Result.of(owed.get(place - 1))))) {
                breach(Condition.IN_SEQUENCE, handler + " got " + result + " out of turn");
            }
            if (call.accepted() && !accepted.add(result) && transacted) {
                breach(Condition.ONE_EFFECT, handler + " acted again on " + result);
            }
        }
        ledger.stories.values().stream()
                .flatMap(story -> owed(story).stream())
                .map(Result::of)
                .filter(result -> !accepted.contains(result))
                .forEach(result -> breach(Condition.NOTHING_LOST, handler + " never got " + result));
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
        records.undelivered().forEach(delivery -> breach(Condition.EVERY_ORDER_RESOLVED, delivery));
    }

    /** A query brings the truth about an altered push, so the handlers alone would not show that nobody was told. */
    private void checkHolds() {
        Set<String> caught = new HashSet<>();
        for (Hold hold : records.held()) {
            if (ledger.isAltered(hold.digest()) && "MISMATCH".equals(hold.reason())) {
                caught.add(hold.orderNo());
            } else {
                breach(Condition.EVERY_ORDER_RESOLVED, hold.orderNo() + " is held as " + hold.reason());
            }
        }
        ledger.stories.values().stream()
                .filter(story -> story.isAltered() && !caught.contains(story.orderNo()))
                .forEach(story ->
                        breach(Condition.ALTERED_HELD, "the altered push of " + story.orderNo() + " is not held"));
    }

    /** An earlier review is excused only if, by the balancer's record, the later one can have arrived first. */
    List<SandboxOrder> owed(Story story) {
        boolean excused = story.isReviewedTwice()
                && !ledger.arrivedInTurn(story)
                && !seenByAHandler.contains(Result.of(story.first()));
        return story.results().subList(excused ? 1 : 0, story.results().size());
    }

    private static Result result(JsonNode message) {
        return new Result(
                message.path("orderNo").asString(), message.path("status").asString());
    }

    private void breach(Condition condition, String what) {
        breaches.computeIfAbsent(condition, none -> new ArrayList<>()).add(what);
    }
}
