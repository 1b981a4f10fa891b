package pingpong.gateway.campaign;

import static pingpong.gateway.campaign.Waits.patiently;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/**
 * The operator who follows the runbook's RESTORED once, with the ledger as the team's own records. Holds come back by
 * themselves, and are decided again in the usual rounds.
 */
final class Recovery {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z");

    /** The nodes have checked the audit trail by then, so a later alarm has another cause. */
    private static final Duration ALARMS_EXPLAINED = Duration.ofMinutes(1);

    private final OperatorsDesk desk;
    private final Ledger ledger;
    private final List<Result> toDismiss = new ArrayList<>();

    Recovery(OperatorsDesk desk, Ledger ledger) {
        this.desk = desk;
        this.ledger = ledger;
    }

    /** Goes back to the time that the condition gives and no further, so the audit notices if that time is too late. */
    void redo() {
        Instant since = patiently()
                .alias("the time in RESTORED")
                .until(
                        () -> conditions("RESTORED")
                                .flatMap(
                                        shown -> TIME.matcher(shown.path("text").asString())
                                                .results())
                                .findFirst(),
                        Optional::isPresent)
                .map(time -> Instant.parse(time.group()))
                .orElseThrow();
        // An order that has kept its amendment refuses its row, and needs nothing.
        new OrderService(desk.balancer(), ledger)
                .importAll(ledger.registeredAt.entrySet().stream()
                        .filter(order -> !order.getValue().isBefore(since))
                        .map(order -> ledger.stories.get(order.getKey()))
                        .toList());
        for (Result cancelled : asked(Verb.CANCEL, since)) {
            desk.insist(
                    Verb.CANCEL, cancelled, "", ApiCall.post(story(cancelled).path() + "/cancel"));
        }
        toDismiss.addAll(asked(Verb.DISMISS_DELIVERY, since));
        toDismiss.removeIf(this::dismissIfQueued);
        // Nobody can wait for a result that may be lost for good.
        toDismiss.removeIf(result -> !Story.canBeQueried(story(result).last()));
    }

    void resume() {
        desk.insist(ApiCall.post("handlers/books/pause"));
        desk.insist(ApiCall.post("resume"));
        patiently().alias("the deliveries of " + toDismiss).until(() -> {
            toDismiss.removeIf(this::dismissIfQueued);
            return toDismiss.isEmpty();
        });
        desk.insist(ApiCall.post("handlers/books/resume"));
    }

    /** The audit trail has lost entries that the nodes had seen. */
    void acceptAlarms() {
        if (ledger.lostPeriods.anyEndedAfter(Instant.now().minus(ALARMS_EXPLAINED))) {
            conditions("AUDIT_BROKEN")
                    .map(alarm -> alarm.path("subject").asString())
                    .filter(id -> !id.isEmpty())
                    .forEach(id -> desk.send(ApiCall.post("audit/" + id + "/accept")));
        }
    }

    private boolean dismissIfQueued(Result result) {
        Optional<JsonNode> queued = desk.list("deliveries?handler=books&orderNo=" + result.orderNo()).stream()
                .filter(delivery -> Result.in(delivery).equals(result))
                .findFirst();
        queued.filter(delivery -> delivery.path("state").asString().equals("PENDING"))
                .ifPresent(delivery -> desk.insist(
                        Verb.DISMISS_DELIVERY,
                        result,
                        "books",
                        DecideDeliveries.call(Verb.DISMISS_DELIVERY, delivery)));
        return queued.isPresent();
    }

    private List<Result> asked(Verb verb, Instant since) {
        return ledger.actions
                .all()
                .filter(action -> action.verb() == verb
                        && action.reply() != Reply.REFUSED
                        && !action.repliedAt().isBefore(since))
                .map(Action::result)
                .distinct()
                .toList();
    }

    private Stream<JsonNode> conditions(String name) {
        return desk.read("overview").stream()
                .flatMap(answer ->
                        Json.EXACT.readTree(answer.body()).path("conditions").valueStream())
                .filter(condition -> condition.path("name").asString().equals(name));
    }

    private Story story(Result result) {
        return ledger.stories.get(result.orderNo());
    }
}
