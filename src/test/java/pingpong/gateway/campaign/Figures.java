package pingpong.gateway.campaign;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Ledger.Call;

/** A campaign's figures, as a Markdown table. */
final class Figures {
    private Figures() {}

    static String of(Plan plan, Audit audit) {
        Ledger ledger = audit.ledger;
        Records records = audit.records;
        List<String> accepted =
                ledger.calls.stream().filter(Call::accepted).map(Call::message).toList();
        long results = accepted.stream().distinct().count();
        Map<String, Object> rows = new LinkedHashMap<>();
        rows.put("Seed", plan.seed());
        rows.put("Faults", plan.steps().size());
        rows.put("Orders", ledger.stories.size());
        rows.put("Notifications acknowledged", ledger.acknowledged.size());
        rows.put("Answers by status", ledger.statuses());
        rows.put("Registration calls by status", ledger.apiStatuses);
        rows.put("Slowest answer of a live node", ledger.slowest().toMillis() + " ms");
        rows.put(
                "Orders with a held notification",
                records.held().stream().map(Records.Hold::orderNo).distinct().count());
        rows.put("Reviews acknowledged before the next was sent", reviewsInTurn(audit));
        rows.put(
                "Reviews overtaken by a later one",
                ledger.stories.values().stream()
                        .filter(story ->
                                audit.owed(story).size() < story.results().size())
                        .count());
        rows.put("Results that the webhook accepted", results);
        rows.put("Of those, found by a query", foundByQuery(audit));
        rows.put("Webhook calls that failed or hung", ledger.calls.size() - accepted.size());
        rows.put("Webhook calls that repeated an accepted one", accepted.size() - results);
        rows.put("Effects of the transacted handler", records.effects().size());
        for (Condition condition : Condition.values()) {
            List<String> breaches = audit.breaches().get(condition);
            rows.put(
                    "`" + condition + "`",
                    breaches == null ? "holds" : "BROKEN " + breaches.size() + " times, first: " + breaches.get(0));
        }
        return rows.entrySet().stream()
                .map(row -> "| " + row.getKey() + " | " + row.getValue() + " |")
                .collect(joining("\n", "| Figure | Value |\n|---|---|\n", "\n"));
    }

    static long reviewsInTurn(Audit audit) {
        return audit.ledger.stories.values().stream()
                .filter(audit.ledger::arrivedInTurn)
                .count();
    }

    static long foundByQuery(Audit audit) {
        return audit.ledger.calls.stream()
                .filter(call -> call.accepted() && call.message().contains("\"source\":\"QUERY\""))
                .distinct()
                .count();
    }
}
