package pingpong.gateway.campaign;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pingpong.gateway.sandbox.SandboxOrder;
import tools.jackson.databind.JsonNode;

/** The sums that the books must show, by kind, status, field and currency. */
final class TrueTotals {
    private static final List<String> AMOUNTS = List.of("amount", "sell_amount", "buy_amount");

    private final Map<String, BigDecimal> sums = new TreeMap<>();

    /** @param fields those of the result's message, which the audit has compared with the truth: an answer may lack some */
    void add(Story story, SandboxOrder result, JsonNode fields) {
        for (String name : AMOUNTS) {
            JsonNode currency = fields.path(name.replace("amount", "currency"));
            if (fields.has(name) && currency.isString()) {
                BigDecimal amount = new BigDecimal(fields.path(name).asString());
                String own = item(result.subject().kind(), result.status(), name, currency);
                String paid = item(result.subject().kind(), story.first().status(), name, currency);
                sums.merge(own + "sum", amount, BigDecimal::add);
                if (Story.isReversal(result)) {
                    sums.merge(paid + "reversed", amount, BigDecimal::add);
                    sums.merge(paid + "net", amount.negate(), BigDecimal::add);
                } else {
                    sums.merge(own + "net", amount, BigDecimal::add);
                }
            }
        }
    }

    /** @param totals the answer of GET /api/totals */
    Stream<String> differencesFrom(JsonNode totals) {
        Map<String, BigDecimal> shown = new TreeMap<>();
        for (JsonNode item : totals.path("items")) {
            String field = item.path("field").asString("");
            String name =
                    item(item.path("kind").asString(), item.path("status").asString(), field, item.path("currency"));
            Stream.of("sum", "reversed", "net")
                    .filter(figure ->
                            AMOUNTS.contains(field) && item.path(figure).isString())
                    .forEach(figure -> shown.merge(
                            name + figure, new BigDecimal(item.path(figure).asString()), BigDecimal::add));
        }
        return Stream.concat(sums.keySet().stream(), shown.keySet().stream())
                .distinct()
                .filter(name ->
                        shown.getOrDefault(name, BigDecimal.ZERO).compareTo(sums.getOrDefault(name, BigDecimal.ZERO))
                                != 0)
                .map(name -> name + " is " + shown.get(name) + ", and not " + sums.get(name));
    }

    private static String item(String kind, String status, String field, JsonNode currency) {
        return String.join(" ", kind, status, field, currency.asString(""), "");
    }
}
