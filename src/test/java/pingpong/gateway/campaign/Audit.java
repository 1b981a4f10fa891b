package pingpong.gateway.campaign;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Records.Hold;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.SandboxOrder;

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
        DISPUTES_HELD,
        ACTIONS_TAKE_EFFECT,
        TRULY_DATED,
        ANSWERED_IN_TIME,
        FAULTS_SHOWN,
        ALL_WELL_AT_THE_END
    }

    final Ledger ledger;
    final Records records;

    /** In their order of arrival. */
    final List<Message> toWebhook;

    private final Map<Condition, List<String>> breaches = new EnumMap<>(Condition.class);
    private final Map<Result, String> eventIds = new HashMap<>();
    private final Map<String, Result> results = new HashMap<>();
    private final Map<Result, List<Message>> messages;

    Audit(Ledger ledger, Records records) {
        this.ledger = ledger;
        this.records = records;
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
        checkHolds();
        checkDates();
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
        for (Message message : calls) {
            Result result = message.result();
            Story story = ledger.stories.get(result.orderNo());
            List<SandboxOrder> owed = story == null ? List.of() : owed(story);
            int place = owed.stream().map(SandboxOrder::status).toList().indexOf(result.status());
            TrueMessage truth = place < 0 ? null : TrueMessage.of(story, owed.get(place), message, ledger);
            if (truth == null || !truth.valuesAreIn(message.json())) {
                breach(Condition.NOTHING_FALSE, message.toString());
                continue;
            }
            if (!truth.checksAreIn(message.json()) || (message.isPushed() && truth.needsAnAnswer())) {
                breach(Condition.CHECKS_AS_CLAIMED, message.toString());
            }
            if (passesOverADispute(message)) {
                breach(Condition.DISPUTES_HELD, message.toString());
            }
            checkEventId(result, message.json().path("eventId").asString());
            if (message.json().path("sequence").asInt() != place + 1
                    || (place > 0 && !accepted.containsKey(Result.of(owed.get(place - 1))))) {
                breach(Condition.IN_SEQUENCE, "out of turn, " + message);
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

    /** The answer has no amount, and the altered push was stored before PingPong gave it. */
    private boolean passesOverADispute(Message message) {
        return !message.isPushed()
                && !message.isReleased()
                && ledger.disputed.contains(message.result().orderNo());
    }

    private boolean isDismissedByOperator(Result result, String handler) {
        return ledger.actions.wasAsked(Verb.DISMISS_DELIVERY, result, handler)
                && records.undelivered().stream()
                        .anyMatch(delivery -> delivery.result().equals(result)
                                && delivery.handler().equals(handler)
                                && delivery.state().equals("DISMISSED"));
    }

    private void checkEventId(Result result, String eventId) {
        if (!eventIds.computeIfAbsent(result, first -> eventId).equals(eventId)) {
            breach(Condition.ONE_EVENT_ID, result + " has a second id, " + eventId);
        }
        if (!results.computeIfAbsent(eventId, first -> result).equals(result)) {
            breach(Condition.ONE_EVENT_ID, eventId + " stands for a second result, " + result);
        }
    }

    /** The database and the webhook have the true time, and the nodes at times do not. */
    private void checkDates() {
        toWebhook.stream()
                .filter(message -> message.receivedAt().isAfter(message.call().at()))
                .forEach(message -> breach(Condition.TRULY_DATED, "before it was received, " + message));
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
        records.undelivered().stream()
                .filter(delivery -> !isDismissedByOperator(delivery.result(), delivery.handler()))
                .forEach(delivery -> breach(Condition.EVERY_ORDER_RESOLVED, delivery.toString()));
    }

    /** A query brings the truth about an altered push, so the handlers alone would not show that nobody was told. */
    private void checkHolds() {
        Set<String> caught = new HashSet<>();
        for (Hold hold : records.held()) {
            if (!ledger.isAltered(hold.digest()) || !"MISMATCH".equals(hold.reason())) {
                breach(Condition.EVERY_ORDER_RESOLVED, hold.toString());
            } else if (hold.dismissed() && !wasAsked(Verb.DISMISS_PUSH, hold.orderNo())) {
                breach(Condition.ALTERED_HELD, "nobody dismissed " + hold);
            } else {
                caught.add(hold.orderNo());
            }
        }
        ledger.stories.values().stream()
                .filter(Story::isAltered)
                .map(Story::orderNo)
                .filter(orderNo -> !caught.contains(orderNo)
                        && !wasAsked(Verb.RELEASE_PUSH, orderNo)
                        && !wasAsked(Verb.AMEND, orderNo))
                .forEach(orderNo -> breach(Condition.ALTERED_HELD, "the altered push of " + orderNo + " is not held"));
    }

    private boolean wasAsked(Verb verb, String orderNo) {
        return ledger.actions.wasAsked(
                verb, Result.of(ledger.stories.get(orderNo).first()));
    }

    /** An earlier review is excused only if, by the balancer's record, the later one can have arrived first. */
    List<SandboxOrder> owed(Story story) {
        boolean excused = story.isReviewedTwice()
                && !ledger.arrivedInTurn(story)
                && !messages.containsKey(Result.of(story.first()));
        return story.results().subList(excused ? 1 : 0, story.results().size());
    }

    private void breach(Condition condition, String what) {
        breaches.computeIfAbsent(condition, none -> new ArrayList<>()).add(what);
    }
}
