package pingpong.gateway.campaign;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Ledger.Sighting;

/** A campaign's figures, as a Markdown table. */
final class Figures {
    private static final int BREACHES_NAMED = 5;

    private Figures() {}

    static String of(Plan plan, Audit audit, Duration took) {
        Ledger ledger = audit.ledger;
        long accepted = ledger.calls.stream().filter(Ledger.Call::accepted).count();
        long results = results(audit, any -> true);
        Map<String, Object> rows = new LinkedHashMap<>();
        rows.put("Seed", plan.seed());
        rows.put("Time", took.toSeconds() + " s");
        rows.put("Faults", plan.mishaps().size() + " " + tally(plan.mishaps().stream()));
        rows.put("Orders", ledger.stories.size());
        rows.put("Notifications acknowledged", ledger.acknowledged.size());
        rows.put("Answers by status", ledger.statuses());
        rows.put("Registration calls by status", ledger.apiStatuses);
        rows.put("Slowest answer of a live node", ledger.slowest().toMillis() + " ms");
        rows.put(
                "Orders with an altered push",
                ledger.stories.values().stream().filter(Story::isAltered).count());
        rows.put("Orders with a forged push", forgeries(audit).count() + " " + tally(forgeries(audit)));
        rows.put("Transfers disputed before their answer", ledger.disputed.size());
        rows.put(
                "Orders settled within a tolerance",
                ledger.stories.values().stream().filter(Story::isOnlyTolerated).count());
        rows.put("Notifications that failovers lost", audit.lost.digests.size());
        rows.put(
                "Results lost with them, which no query can find",
                ledger.stories.values().stream()
                        .flatMap(story -> story.results().stream()
                                .filter(result -> audit.lost.strand(story) || audit.lost.tookForGood(result)))
                        .count());
        rows.put("Operator's actions by reply", tally(ledger.actions.all().map(Action::reply)));
        rows.put("Actions acknowledged", tally(acknowledged(audit).map(Action::verb)));
        rows.put(
                "Of those, during a fault",
                acknowledged(audit).filter(Action::duringAFault).count());
        rows.put("Reviews acknowledged before the next was sent", reviewsInTurn(audit));
        rows.put("Reviews overtaken by a later one", overtaken(audit).count());
        rows.put("Results that the webhook accepted", results);
        rows.put("Of those, found by a query", foundByQuery(audit));
        rows.put("Of those, reversals", reversals(audit));
        rows.put("Webhook calls that failed or hung", ledger.calls.size() - accepted);
        rows.put("Webhook calls that repeated an accepted one, with replays", accepted - results);
        rows.put("Effects of the transacted handler", audit.records.effects().size());
        rows.put(
                "Faults seen in a node's overview",
                tally(ledger.sightings.stream().filter(Sighting::shown).map(Sighting::mishap)));
        rows.put(
                "Longest wait for that, after the fault's length",
                ledger.sightings.stream()
                        .max(Comparator.comparing(Sighting::waited))
                        .map(longest -> longest.waited().toMillis() + " ms, for " + longest.mishap())
                        .orElse("none"));
        for (Condition condition : Condition.values()) {
            rows.put("`" + condition + "`", verdict(audit.breaches().get(condition)));
        }
        return rows.entrySet().stream()
                .map(row -> "| " + row.getKey() + " | " + row.getValue() + " |")
                .collect(joining("\n", "| Figure | Value |\n|---|---|\n", "\n"));
    }

    static Stream<Action> acknowledged(Audit audit) {
        return audit.ledger.actions.all().filter(action -> action.reply() == Reply.ACKNOWLEDGED);
    }

    static Stream<Forgery> forgeries(Audit audit) {
        return audit.ledger.stories.values().stream().filter(Story::isForged).map(Story::forgery);
    }

    static long reversals(Audit audit) {
        return results(audit, message -> message.json().has("reversedTotal"));
    }

    static long reviewsInTurn(Audit audit) {
        return audit.ledger.stories.values().stream()
                .filter(audit.ledger::arrivedInTurn)
                .count();
    }

    static long foundByQuery(Audit audit) {
        return results(audit, message -> !message.isPushed());
    }

    private static Stream<Story> overtaken(Audit audit) {
        return audit.ledger.stories.values().stream().filter(audit::isOvertaken);
    }

    private static long results(Audit audit, Predicate<Message> chosen) {
        return audit.toWebhook.stream()
                .filter(message -> message.call().accepted() && chosen.test(message))
                .map(Message::result)
                .distinct()
                .count();
    }

    private static <T extends Comparable<T>> Map<T, Long> tally(Stream<T> things) {
        return things.collect(groupingBy(identity(), TreeMap::new, counting()));
    }

    private static String verdict(List<String> breaches) {
        return breaches == null
                ? "holds"
                : breaches.stream()
                        .limit(BREACHES_NAMED)
                        .collect(joining("; ", "BROKEN " + breaches.size() + " times: ", ""));
    }
}
