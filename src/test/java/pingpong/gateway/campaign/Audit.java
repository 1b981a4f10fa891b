package pingpong.gateway.campaign;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.SandboxOrder;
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
        FORGERIES_HELD,
        DISPUTES_HELD,
        CANCELLATIONS_HOLD,
        SECOND_PERSON,
        ACTIONS_TAKE_EFFECT,
        TOTALS_AGREE,
        STOPPED_UNTIL_RESUMED,
        TRULY_DATED,
        ANSWERED_IN_TIME,
        FAULTS_SHOWN,
        ALL_WELL_AT_THE_END
    }

    final Ledger ledger;
    final Records records;
    final LostPushes lost;

    /** In their order of arrival. */
    final List<Message> toWebhook;

    private final Map<Condition, List<String>> breaches = new EnumMap<>(Condition.class);
    private final Map<Result, String> eventIds = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();
    private final Map<Result, List<Message>> messages;

    Audit(Ledger ledger, Records records) {
        this.ledger = ledger;
        this.records = records;
        lost = new LostPushes(ledger, records);
        toWebhook =
                ledger.calls.stream().map(call -> new Message("webhook", call)).toList();
        List<Message> toBooks = records.effects().stream()
                .map(row -> new Message("books", new Call(row, true, Instant.EPOCH)))
                .toList();
        messages = Stream.concat(toWebhook.stream(), toBooks.stream()).collect(groupingBy(Message::result));
        checkHandler("webhook", toWebhook, false);
        checkHandler("books", toBooks, true);
        checkStorage();
        checkOrders();
        new AuditOfHolds(ledger, lost, this::breach).check(records.held());
        checkDates();
        ledger.totals.ifPresent(this::checkTotals);
        ledger.actions
                .all()
                .filter(action ->
                        action.verb() == Verb.APPROVE_WITHOUT_RIGHT && action.reply() == Action.Reply.ACKNOWLEDGED)
                .forEach(action -> breach(Condition.SECOND_PERSON, action.toString()));
        ledger.stops.stream()
                .filter(stop -> !stop.equals(new Ledger.Stop(0, 0, 0)))
                .forEach(stop -> breach(Condition.STOPPED_UNTIL_RESUMED, stop.toString()));
        new EffectsOfActions(ledger, records, messages)
                .missing()
                .forEach(action -> breach(Condition.ACTIONS_TAKE_EFFECT, action + " had no effect"));
        ledger.unanswered.forEach(request -> breach(Condition.ANSWERED_IN_TIME, request));
        ledger.sightings.stream()
                .filter(sighting -> !sighting.shown())
                .forEach(sighting -> breach(Condition.FAULTS_SHOWN, sighting.toString()));
        ledger.lastConditions.forEach(condition -> breach(Condition.ALL_WELL_AT_THE_END, condition));
    }

    /** Empty if the campaign has passed. */
    Map<Condition, List<String>> breaches() {
        return breaches;
    }

    private void checkHandler(String handler, List<Message> calls, boolean transacted) {
        Map<Result, Integer> accepted = new HashMap<>();
        Map<String, AcceptedResults> byOrder = new HashMap<>();
        for (Message message : calls) {
            Result result = message.result();
            Story story = ledger.stories.get(result.orderNo());
            if (story != null && story.isCancelled()) {
                breach(Condition.CANCELLATIONS_HOLD, message.toString());
                continue;
            }
            TrueMessage truth = story == null
                    ? null
                    : story.truthOf(result)
                            .map(order -> TrueMessage.of(story, order, message, ledger))
                            .orElse(null);
            if (truth == null || !truth.valuesAreIn(message.json())) {
                breach(Condition.NOTHING_FALSE, message + " about " + story);
                continue;
            }
            if (!truth.checksAreIn(message.json()) || (message.isPushed() && truth.needsAnAnswer())) {
                breach(Condition.CHECKS_AS_CLAIMED, message + " about " + story);
            }
            if (passesOverADispute(message)) {
                breach(Condition.DISPUTES_HELD, message.toString());
            }
            checkEventId(result, message.json().path("eventId").asString());
            AcceptedResults earlier =
                    byOrder.computeIfAbsent(result.orderNo(), first -> new AcceptedResults(story, ledger.lostPeriods));
            if (!earlier.add(message)) {
                breach(Condition.IN_SEQUENCE, "out of turn, " + message);
            } else if (!earlier.hasTrueTotal(message)) {
                breach(Condition.TOTALS_AGREE, "with a wrong reversedTotal, " + message);
            }
            int times = message.call().accepted() ? accepted.merge(result, 1, Integer::sum) : 0;
            if (transacted && times > (ledger.actions.wasAsked(Verb.REPLAY, result, handler) ? 2 : 1)) {
                breach(Condition.ONE_EFFECT, handler + " acted again on " + result);
            }
        }
        ledger.stories.values().stream()
                .flatMap(story -> owed(story).stream())
                .map(Result::of)
                .filter(result -> !accepted.containsKey(result) && !isDismissedByOperator(result, handler))
                .forEach(result -> breach(Condition.NOTHING_LOST, handler + " never got " + result));
    }

    /** The answer has no amount, and the false push was stored before PingPong gave it. */
    private boolean passesOverADispute(Message message) {
        return !message.isPushed()
                && !message.isReleased()
                && ledger.disputed.contains(message.result().orderNo())
                && !lost.includeTheFirstOf(
                        ledger.stories.get(message.result().orderNo()).falsePush());
    }

    private boolean isDismissedByOperator(Result result, String handler) {
        return ledger.actions.wasAsked(Verb.DISMISS_DELIVERY, result, handler)
                && records.undelivered().stream()
                        .anyMatch(delivery -> delivery.result().equals(result)
                                && delivery.handler().equals(handler)
                                && delivery.state().equals("DISMISSED"));
    }

    /** The handler must still have got the result, before the replay. */
    private boolean isDismissedReplay(Records.Undelivered delivery) {
        return delivery.state().equals("DISMISSED")
                && ledger.actions.wasAsked(Verb.DISMISS_OVERTAKEN, delivery.result(), delivery.handler());
    }

    private void checkEventId(Result result, String eventId) {
        if (!eventIds.computeIfAbsent(result, first -> eventId).equals(eventId)) {
            breach(Condition.ONE_EVENT_ID, result + " has a second id, " + eventId);
        }
        if (!results.computeIfAbsent(eventId, first -> result).equals(result)) {
            breach(Condition.ONE_EVENT_ID, eventId + " stands for a second result, " + result);
        }
    }

    /** The database's clock is never ahead of the webhook's, and a node's at times is. */
    private void checkDates() {
        toWebhook.stream()
                .filter(message -> message.receivedAt().isAfter(message.call().at()))
                .forEach(message -> breach(Condition.TRULY_DATED, "before it was received, " + message));
    }

    /** A repeat or a query can make up for a lost notification, so the handlers alone would not show every loss. */
    private void checkStorage() {
        ledger.acknowledged.keySet().stream()
                .filter(digest -> !records.judged().contains(digest) && !lost.digests.contains(digest))
                .forEach(
                        digest -> breach(Condition.NOTHING_LOST, "acknowledged, but never judged: the body " + digest));
    }

    private void checkOrders() {
        for (Story story : ledger.stories.values()) {
            Set<String> mustBeAmong = lost.strand(story) ? records.registered() : records.resolved();
            if (story.isCancelled()) {
                if (records.registered().contains(story.orderNo())) {
                    breach(Condition.CANCELLATIONS_HOLD, story.orderNo() + " is still registered");
                }
            } else if (story.registered() != Registered.NEVER && !mustBeAmong.contains(story.orderNo())) {
                breach(Condition.EVERY_ORDER_RESOLVED, "no registration or no result for " + story);
            }
        }
        records.undelivered().stream()
                .filter(delivery ->
                        !isDismissedByOperator(delivery.result(), delivery.handler()) && !isDismissedReplay(delivery))
                .forEach(delivery -> breach(Condition.EVERY_ORDER_RESOLVED, delivery.toString()));
    }

    private void checkTotals(JsonNode shown) {
        Map<Result, Message> latest = new HashMap<>();
        toWebhook.forEach(message -> latest.put(message.result(), message));
        TrueTotals totals = new TrueTotals();
        for (Story story : ledger.stories.values()) {
            owed(story).stream()
                    .filter(result -> latest.containsKey(Result.of(result)))
                    .forEach(result -> totals.add(
                            story, result, latest.get(Result.of(result)).json().path("fields")));
        }
        totals.differencesFrom(shown).forEach(difference -> breach(Condition.TOTALS_AGREE, difference));
    }

    private List<SandboxOrder> owed(Story story) {
        return story.isCancelled() || lost.strand(story)
                ? List.of()
                : story.results().stream()
                        .skip(isOvertaken(story) ? 1 : 0)
                        .filter(result -> !lost.tookForGood(result))
                        .toList();
    }

    /** An earlier review is excused only if, by the balancer's record, the later one can have been stored first. */
    boolean isOvertaken(Story story) {
        Result first = Result.of(story.first());
        return story.isReviewedTwice()
                && (!ledger.arrivedInTurn(story) || lost.includeTheFirstOf(first))
                && messages.getOrDefault(first, List.of()).stream()
                        .allMatch(message ->
                                ledger.lostPeriods.include(message.call().at()));
    }

    private void breach(Condition condition, String what) {
        breaches.computeIfAbsent(condition, none -> new ArrayList<>()).add(what);
    }
}
