package pingpong.gateway.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** Plays PingPong, the order service and the operator for one order, and notes what the gateway accepts. */
record RandomActions(KnownOrder order, Random random) {
    private static final String OPERATOR = "token-of-the-operator-with-32-letters";
    private static final String ORDER_SERVICE = "token-of-the-order-service-32-letters";

    /** One action, or several if nothing is judged meanwhile. */
    void play(Gateway gateway, boolean paused) {
        order.story.add(paused ? "while judging is stopped:" : "while judging runs:");
        for (int left = paused ? 1 + random.nextInt(4) : 1; left > 0; left--) {
            act(gateway);
        }
        if (paused) {
            order.onlyReleased = null;
        }
    }

    private void act(Gateway gateway) {
        order.onlyReleased = null;
        Function<Api, Integer> repeat = order.repeatRelease;
        order.repeatRelease = null;
        if (repeat != null && random.nextBoolean()) {
            // The model notes no release for it, so whatever more it waived would be a false result.
            order.story.add("  the same release again");
            assertThat(repeat.apply(api(gateway, OPERATOR))).as("%s", order).isIn(202, 409, 412);
        }
        List<Sent> held = sent(one -> one.is("HELD") && !one.dismissedByOperator);
        List<Sent> retriable = sent(one -> one.is("HELD") || one.is("DISMISSED"));
        int dice = random.nextInt(100);
        if (order.revision == 0
                ? random.nextInt(100) < (order.story.size() == 1 ? 65 : 20)
                : dice < 18 && order.delivered.isEmpty()) {
            changeRegistration(gateway);
        } else if (dice >= 82 && !held.isEmpty()) {
            release(gateway, pick(held));
        } else if (dice >= 74 && !held.isEmpty()) {
            dismiss(gateway, pick(held));
        } else if (dice >= 69 && dice < 74 && !retriable.isEmpty()) {
            retry(gateway, pick(retriable));
        } else {
            send(gateway, !order.sent.isEmpty() && random.nextInt(6) == 0 ? pick(order.sent).content : content());
        }
    }

    private Sent.Content content() {
        boolean isAnswer = random.nextInt(3) == 0;
        String status = pick(
                order.delivered.isEmpty()
                        ? List.of(
                                "SUCCESS",
                                "SUCCESS",
                                "SUCCESS",
                                "SUCCESS",
                                "FAILED",
                                "FAILED",
                                "PROCESSING",
                                "REFUNDED")
                        : List.of("SUCCESS", "FAILED", "PROCESSING", "REFUNDED", "REFUNDED"));
        return new Sent.Content(
                isAnswer,
                status,
                order.kind == ModelKind.RECURRING ? 1 + random.nextInt(3) : 0,
                fields(
                        List.of(
                                "1000.00",
                                "1000",
                                "100.00",
                                "100.00",
                                "999.99",
                                "",
                                "",
                                "",
                                "",
                                Sent.UNREADABLE_AMOUNT),
                        List.of("USD", "USD", "USD", "USD", "USD", "USD", "EUR", "")),
                order.amountPath);
    }

    private void send(Gateway gateway, Sent.Content content) {
        Sent one = new Sent(order.sent.size(), content, order.delivered.size(), order.amountPath);
        Map<String, Object> data = new TreeMap<>();
        content.fields().forEach((name, value) -> data.put(name.equals("amount") ? content.amountPath() : name, value));
        data.putAll(Map.of("id", order.orderNo, "status", content.status(), "round", content.occurrence()));
        if (content.isAnswer()) {
            gateway.bean(Inbox.class)
                    .addAnswer(
                            new OrderKey(order.kind.catalogueName(), order.orderNo),
                            Json.write(Map.of("data", data)).getBytes(UTF_8));
        } else {
            gateway.push(Push.of(order.kind.name(), Json.write(data)));
        }
        order.sent.add(one);
        order.story.add("  " + one);
    }

    private void changeRegistration(Gateway gateway) {
        boolean byOperator = random.nextInt(5) < 2;
        Api api = api(gateway, byOperator ? OPERATOR : ORDER_SERVICE);
        String path = Api.orderPath(order.kind.catalogueName(), order.orderNo);
        Map<String, String> fields = fields(
                List.of("1000.00", "1000.00", "1000.00", "100.00", "100.00", "1000.00", ""),
                List.of("USD", "USD", "USD", "USD", ""));
        String verb = !order.isExpected() ? "register" : random.nextInt(4) == 0 ? "cancel" : "amend";
        int status = switch (verb) {
            case "register" ->
                api.put(path, Json.write(Map.of("fields", fields))).status();
            case "cancel" -> api.post(path + "/cancel", Api.WHY).status();
            default ->
                api.post(path + "/amend", Json.write(Map.of("fields", fields, "reason", "A test")))
                        .status();
        };
        order.story.add("  %s %s by %s: %d"
                .formatted(verb, verb.equals("cancel") ? "" : fields, byOperator ? "operate" : "register", status));

        boolean needsOperator = order.registered != null
                && !sent(one -> one.is("HELD") || one.is("DISMISSED")).isEmpty();
        boolean differsFromResult = order.lastResult().stream()
                .anyMatch(last -> Sent.FIELDS.stream().anyMatch(field -> Sent.differ(field, fields, last.fields())));
        boolean lacksMoney = !verb.equals("cancel") && order.kind.needsMoney() && fields.size() < 2;
        assertThat(status)
                .as("%s", order)
                .isEqualTo(
                        lacksMoney
                                ? 422
                                : differsFromResult
                                        ? 409
                                        : needsOperator && !byOperator ? 403 : verb.equals("register") ? 201 : 200);
        if (status < 300 && verb.equals("cancel")) {
            order.cancel();
        } else if (status < 300) {
            order.register(fields, byOperator);
        }
    }

    private void release(Gateway gateway, Sent one) {
        boolean releasable = !one.isUnreadable() && order.resultRepeatedBy(one).isEmpty();
        decide(gateway, "release", one, releasable ? 202 : 409);
        if (releasable) {
            // The hold of a cancelled order that also differs is one MISMATCH, which says both.
            List<ModelRules.Objection> shown = one.objections.stream()
                    .filter(objection -> objection.reason().equals(one.reason)
                            || (objection.equals(ModelRules.CANCELLED) && one.reason.equals("MISMATCH")))
                    .toList();
            List<Sent> judged = ModelRules.of(order).witnesses().stream()
                    .filter(witness -> witness.outcome != null)
                    .toList();
            one.releases.add(new Sent.Released(
                    shown, order.revision, order.delivered.size(), new ModelRules(order, judged).disputedValues()));
            order.onlyReleased = one;
        }
    }

    private void dismiss(Gateway gateway, Sent one) {
        decide(gateway, "dismiss", one, 200);
        one.dismissedByOperator = true;
        one.releases.clear();
    }

    private void retry(Gateway gateway, Sent one) {
        decide(gateway, "retry", one, 202);
        one.dismissedByOperator = false;
    }

    private void decide(Gateway gateway, String verb, Sent one, int expectedStatus) {
        order.story.add("  " + verb + " #" + one.number);
        Api api = api(gateway, OPERATOR);
        String path = "/api/notifications/" + one.id;
        String[] seen = {"If-Match", api.get(path).header("ETag")};
        assertThat(api.post(path + "/" + verb, Api.WHY, seen).status())
                .as("%s", order)
                .isEqualTo(expectedStatus);
        if (verb.equals("release") && expectedStatus == 202) {
            String[] headers = random.nextBoolean() ? seen : new String[0];
            order.repeatRelease =
                    caller -> caller.post(path + "/release", Api.WHY, headers).status();
        }
    }

    /** An empty value leaves the field out. */
    private Map<String, String> fields(List<String> amounts, List<String> currencies) {
        Map<String, String> fields = new TreeMap<>(Map.of("amount", pick(amounts), "currency", pick(currencies)));
        fields.values().removeIf(String::isEmpty);
        return fields;
    }

    private List<Sent> sent(Predicate<Sent> which) {
        return order.sent.stream().filter(which).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Api api(Gateway gateway, String token) {
        return new Api(gateway.managementUrl(""), null).withToken(token);
    }
}
