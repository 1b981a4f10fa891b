package pingpong.gateway.demo;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.Registrations;
import pingpong.gateway.receive.Refusals;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** Six orders, a line for each. What follows the arrow is read back from the gateway and the ERP. */
final class Story {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Map<String, String> EXCHANGE = Map.of(
            "client_id", "c1",
            "sell_currency", "USD",
            "sell_amount", "52.08",
            "buy_currency", "CNH",
            "buy_amount", "377.58");

    private final Stage stage;
    private final Records records;
    private final PrintWriter out;

    Story(Stage stage, PrintWriter out) {
        this.stage = stage;
        this.records =
                new Records(stage.gateway.getBean(Database.class).reports().sql());
        this.out = out;
    }

    void tell() throws InterruptedException {
        out.println("Six orders each sell 52.08 USD for 377.58 CNH, and are registered with the gateway.");
        out.println("After each arrow is what the gateway recorded. Only what is ROUTED goes on to the ERP.");
        out.println();

        play("DEMO-1", Instant.now(), 1);
        line("DEMO-1", "A normal result", "");

        play("DEMO-2", Instant.now(), 3, Fault.REPEAT);
        line("DEMO-2", "Sent three times", "");

        play("DEMO-3", Instant.now(), 1, Fault.FORGE);
        String refusals = stage.gateway.getBean(Refusals.class).recent().stream()
                .map(refusal -> "forgery refused (" + refusal.reason() + "), ")
                .collect(joining());
        line("DEMO-3", "A forgery beside it", refusals);

        play("DEMO-4", Instant.now(), 2, Fault.ALTER);
        JsonNode difference =
                Json.EXACT.readTree(records.differences("DEMO-4").get(0)).path(0);
        line(
                "DEMO-4",
                "A wrong amount",
                difference.path("received").asString() + " is not "
                        + difference.path("expected").asString() + ": ");

        play("DEMO-5", Instant.now().minus(Duration.ofHours(1)), 1, Fault.DROP);
        line("DEMO-5", "Lost: no push in an hour", "");

        stage.erp.failNext(2);
        play("DEMO-6", Instant.now(), 1);
        line("DEMO-6", "The ERP fails, recovers", "");
    }

    /** Returns when the order has that many notifications, and its result is delivered. */
    private void play(String orderNo, Instant placedAt, int notifications, Fault... faults)
            throws InterruptedException {
        SandboxOrder order =
                SandboxOrder.of(Subject.EXCHANGE, orderNo, EXCHANGE).withFaults(faults);
        // An order that is an hour old is queried as soon as it is registered, so PingPong must know it by then.
        stage.sandbox.put(order.withFaults(Fault.DROP));
        JsonNode registration = Json.EXACT.valueToTree(Map.of("fields", EXCHANGE, "placedAt", placedAt.toString()));
        stage.gateway
                .getBean(Registrations.class)
                .register(stage.gateway.getBean(RegistrationReader.class).read("exchange", orderNo, registration));
        stage.sandbox.put(order);
        await(
                orderNo,
                () -> stage.sandbox.pendingPushes() == 0
                        && records.outcomes(orderNo).size() >= notifications
                        && records.deliveries(orderNo).equals(List.of("DELIVERED")));
    }

    private void line(String orderNo, String scene, String remark) {
        int failures = records.failedAttempts(orderNo).size();
        String booked = stage.erp.booked(orderNo).stream()
                .map(result -> result.at("/fields/buy_amount").asString())
                .collect(joining(" and "));
        out.printf(
                "  %s  %-24s -> %s%s; %sERP booked %s%n",
                orderNo,
                scene,
                remark,
                String.join(", ", records.outcomes(orderNo)),
                failures == 0 ? "" : failures + " attempts failed, then the ",
                booked);
    }

    private void await(String orderNo, BooleanSupplier done) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!done.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException(orderNo + " did not end as told. Its notifications are "
                        + records.outcomes(orderNo) + ", and its deliveries " + records.deliveries(orderNo));
            }
            Thread.sleep(50);
        }
    }
}
