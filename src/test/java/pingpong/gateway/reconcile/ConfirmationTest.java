package pingpong.gateway.reconcile;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.signals.assessment.Assessments;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/** Pushes that are signed with the real secret, and that only PingPong's answer can tell from true ones. */
class ConfirmationTest {
    private static final Map<String, String> TRANSFER =
            Map.of("client_id", "c1", "currency", "USD", "amount", "1000.00");

    private static PollingNodes cluster;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();
    private final SandboxOrder transfer = SandboxOrder.of(Subject.TRANSFER, orderNo, TRANSFER);
    private final SandboxOrder account =
            SandboxOrder.of(Subject.VA_APPLICATION, orderNo, Map.of("client_id", "c1", "iban", "DE-TRUE"));

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cluster = new PollingNodes(folder);
        gateway = cluster.nodes.get(0);
    }

    @AfterAll
    static void stop() throws Exception {
        cluster.close();
    }

    @AfterEach
    void leaveNothingWaiting() throws Exception {
        for (String id : Api.each(api().read("/api/notifications?outcome=HELD").path("items"), "id")) {
            api().post("/api/notifications/" + id + "/dismiss", Api.WHY);
        }
        cluster.reset();
        queries(true);
    }

    @Test
    void aForgedFailureGivesWayToTheTrueSuccess() {
        cluster.register(transfer);
        cluster.sandbox.put(transfer.withFaults(Fault.DROP));

        gateway.push(transferPush("FAILED"));

        gateway.awaitOutcomes(orderNo, "HELD CONFLICT", "ROUTED");
        assertThat(delivered().path("status").asString()).isEqualTo("SUCCESS");
    }

    @Test
    void aTrueFailureIsDeliveredAsTheAnswerWithThePushedMoney() {
        cluster.register(transfer);

        cluster.sandbox.put(transfer.withStatus("FAILED"));

        gateway.awaitOutcomes(orderNo, "DUPLICATE", "ROUTED");
        assertThat(delivered().path("source").asString()).isEqualTo("QUERY");
        assertThat(delivered().at("/fields/amount").asString()).isEqualTo("1000.00");
        assertThat(api().read("/api/results?kind=transfer").toString()).contains("1000.00");
    }

    @Test
    void anAmountThatWasNotRegisteredIsTakenFromTheAnswer() {
        gateway.register("exchange", orderNo, """
                {"client_id":"c1","sell_currency":"USD","sell_amount":"599.80","buy_currency":"CNY"}""");

        cluster.sandbox.put(ReconcileTest.exchange(orderNo, "4300.00").withFaults(Fault.ALTER));

        gateway.awaitOutcomes(orderNo, "HELD CONFLICT", "ROUTED");
        assertThat(delivered().at("/fields/buy_amount").asString()).isEqualTo("4300.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"iban\":\"DE-FORGED\"}", "{}"})
    void anAccountComesFromTheAnswerWhateverThePushSays(String pushed) {
        gateway.register("va-application", orderNo, "{\"client_id\":\"c1\"}");
        cluster.sandbox.put(account.withFaults(Fault.DROP));

        gateway.push(accountPush(orderNo, "c1", pushed));

        assertThat(delivered().at("/fields/iban").asString()).isEqualTo("DE-TRUE");
    }

    @Test
    void anAccountUnderALikeNumberIsNeverDeliveredAndShowsOncePingPongDeniesIt() {
        cluster.sandbox.put(account.withFaults(Fault.DROP));
        String like = orderNo.toLowerCase(Locale.ROOT);

        gateway.push(accountPush(like, "c2", "{}"));

        await().until(() -> conditions().contains("HELD UNCONFIRMED"));
        assertThat(gateway.outcomes(like)).containsExactly("HELD UNCONFIRMED");
    }

    @Test
    void forgedValuesDoNotKeepTheTrueOnesFromBeingAskedAbout() throws Exception {
        cluster.sandbox.put(account.withFaults(Fault.DROP));
        queries(false);
        Stream.of("c7", "c8", "c1", "c9").forEach(client -> gateway.push(accountPush(orderNo, client, "{}")));
        gateway.awaitEmptyInbox();

        queries(true);

        assertThat(delivered().at("/fields/client_id").asString()).isEqualTo("c1");
    }

    @Test
    void aWaitIsOrdinaryForFiveMinutesAndRegisteredOrdersGoFirst() throws Exception {
        queries(false);
        gateway.push(accountPush(orderNo + "-made-up", "c1", "{}"));
        gateway.awaitOutcomes(orderNo + "-made-up", "HELD UNCONFIRMED");
        cluster.register(transfer);
        gateway.push(transferPush("FAILED"));
        gateway.awaitOutcomes(orderNo, "HELD UNCONFIRMED");
        assertThat(conditions()).doesNotContain("HELD UNCONFIRMED", "QUERIES_WAITING ");

        cluster.advance(Duration.ofMinutes(5));

        await().untilAsserted(() -> assertThat(conditions()).contains("HELD UNCONFIRMED", "QUERIES_WAITING "));
        DueOrders due = gateway.bean(DueOrders.class);
        assertThat(Stream.of(due.claim(), due.claim())
                        .map(claim -> claim.orElseThrow().orderNo()))
                .containsExactly(orderNo, orderNo + "-made-up");
    }

    private static void queries(boolean on) throws Exception {
        for (Gateway node : cluster.nodes) {
            RouteController routes = node.bean(CamelContext.class).getRouteController();
            if (on) {
                routes.startRoute("gateway-reconcile");
            } else {
                routes.stopRoute("gateway-reconcile");
            }
        }
    }

    private static Api api() {
        return Api.admin(gateway.managementUrl(""));
    }

    private static List<String> conditions() {
        return gateway.bean(Assessments.class).assess().conditions().stream()
                .map(one -> one.name() + " " + one.subject())
                .toList();
    }

    private JsonNode delivered() {
        gateway.awaitDeliveries(orderNo, "erp DELIVERED");
        return cluster.calls(orderNo).get(0).json();
    }

    private Push transferPush(String status) {
        return Push.of(
                Subject.TRANSFER.eventType(),
                "{\"partner_order_id\":\"%s\",\"status\":\"%s\"}".formatted(orderNo, status));
    }

    private static Push accountPush(String number, String client, String info) {
        return Push.of(Subject.VA_APPLICATION.eventType(), """
                {"partner_order_id":"%s","client_id":"%s","order_status":"SUCCESS","va_account_info":%s}""".formatted(number, client, info));
    }
}
