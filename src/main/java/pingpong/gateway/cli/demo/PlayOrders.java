package pingpong.gateway.cli.demo;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.Registrations;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.Refusals;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import tools.jackson.databind.JsonNode;

/** Eight orders, a line for each. What follows the arrow is read back from the gateway and the ERP. */
final class PlayOrders {
    /** The order that is left for the user to decide. */
    static final String DISPUTED = "DEMO-7";

    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Map<String, String> EXCHANGE = Map.of(
            "client_id", "c1",
            "sell_currency", "USD",
            "sell_amount", "52.08",
            "buy_currency", "CNH",
            "buy_amount", "377.58");

    private static final Map<String, String> TRANSFER =
            Map.of("client_id", "c1", "currency", "USD", "amount", "1000.00");

    private final Stage stage;
    private final GatewayRecords records;
    private final PrintWriter out;

    PlayOrders(Stage stage, PrintWriter out) {
        this.stage = stage;
        this.records = new GatewayRecords(
                stage.gateway.getBean(Database.class).reports().sql());
        this.out = out;
    }

    void run() throws InterruptedException {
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
        line("DEMO-4", "A wrong amount", difference("DEMO-4"));

        play("DEMO-5", Instant.now().minus(Duration.ofHours(1)), 1, Fault.DROP);
        line("DEMO-5", "Lost: no push in an hour", "");

        stage.erp.failNext(2);
        play("DEMO-6", Instant.now(), 1);
        line("DEMO-6", "The ERP fails, recovers", "");

        out.println();
        out.println("A transfer is registered with 1000.00 USD. PingPong's answers about transfers have no amount.");
        playDisputedTransfer();
        line(DISPUTED, "Pushed with 100.00", difference(DISPUTED));
        out.println("Nothing has confirmed the amount, so both stay held until a person decides.");

        out.println();
        out.println("Someone has the real secret, and pushes a new account with an IBAN of their own.");
        playForgedAccount("DEMO-8");
        line("DEMO-8", "A signed forgery", difference("DEMO-8"));
    }

    private void playForgedAccount(String orderNo) throws InterruptedException {
        register("va-application", orderNo, Map.of("client_id", "c1"), Instant.now());
        stage.sandbox.put(
                SandboxOrder.of(Subject.VA_APPLICATION, orderNo, Map.of("client_id", "c1", "iban", "XX00GENUINE0000"))
                        .withFaults(Fault.ALTER));
        await(orderNo, () -> records.deliveries(orderNo).equals(List.of("DELIVERED")));
    }

    private void playDisputedTransfer() throws InterruptedException {
        register("transfer", DISPUTED, TRANSFER, Instant.now());
        Map<String, String> pushed = new HashMap<>(TRANSFER);
        pushed.put("amount", "100.00");
        stage.sandbox.put(SandboxOrder.of(Subject.TRANSFER, DISPUTED, pushed).withFaults());
        await(DISPUTED, () -> records.outcomes(DISPUTED).equals(List.of("push HELD MISMATCH", "query HELD MISMATCH")));
    }

    private void register(String kind, String orderNo, Map<String, String> fields, Instant placedAt) {
        JsonNode registration = Json.EXACT.valueToTree(Map.of("fields", fields, "placedAt", placedAt.toString()));
        stage.gateway
                .getBean(Registrations.class)
                .register(stage.gateway.getBean(RegistrationReader.class).read(kind, orderNo, registration));
    }

    private String difference(String orderNo) {
        JsonNode difference =
                Json.EXACT.readTree(records.differences(orderNo).get(0)).path(0);
        return difference.path("received").asString() + " is not "
                + difference.path("expected").asString() + ": ";
    }

    /** Returns when the order has that many notifications, and its result is delivered. */
    private void play(String orderNo, Instant placedAt, int notifications, Fault... faults)
            throws InterruptedException {
        SandboxOrder order =
                SandboxOrder.of(Subject.EXCHANGE, orderNo, EXCHANGE).withFaults(faults);
        // An order that is an hour old is queried as soon as it is registered, so PingPong must know it by then.
        stage.sandbox.put(order.withFaults(Fault.DROP));
        register("exchange", orderNo, EXCHANGE, placedAt);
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
                .map(result -> result.at(result.at("/fields").has("iban") ? "/fields/iban" : "/fields/buy_amount")
                        .asString())
                .collect(joining(" and "));
        out.printf(
                "  %s  %-24s -> %s%s; %sERP booked %s%n",
                orderNo,
                scene,
                remark,
                String.join(", ", records.outcomes(orderNo)),
                failures == 0 ? "" : failures + " attempts failed, then the ",
                booked.isEmpty() ? "nothing" : booked);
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
