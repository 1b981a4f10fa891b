package pingpong.gateway.order;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;
import tools.jackson.databind.JsonNode;

class MatchingTest extends SharedGateway {
    private static final Attribution OPERATOR = new Attribution("operator", "a test");
    private static final String EXPECTED =
            "{\"fields\":{\"client_id\":\"c1\",\"sell_amount\":\"599.8\",\"sell_currency\":\"USD\",\"buy_currency\":\"CNY\"}}";

    @ParameterizedTest
    @ValueSource(strings = {"599.80", "599.8", "\"599.800\"", "5.998E2"})
    void anEqualAmountMatchesHoweverItIsWritten(String amount) {
        gateway.register("exchange", orderNo, EXPECTED);

        gateway.push(exchange(orderNo, "SUCCESS", amount, "USD"));

        assertThat(delivered().get("matchedFields"))
                .hasToString("[\"client_id\",\"sell_currency\",\"sell_amount\",\"buy_currency\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            599.79 | USD | sell_amount: expected 599.8, received 599.79
            599.80 | EUR | sell_currency: expected USD, received EUR
            null   | USD | sell_amount: expected 599.8, received none
            """)
    void aWrongResultIsHeldAndDoesNotShutOutTheTrueOne(String amount, String currency, String cause) {
        gateway.register("exchange", orderNo, EXPECTED);

        gateway.push(exchange(orderNo, "SUCCESS", amount, currency));
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");
        assertThat(gateway.views().details(orderNo).get(0)).contains(cause);
        gateway.push(success());

        assertThat(delivered().at("/fields/sell_amount").asString()).isEqualTo("599.80");
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
    }

    @Test
    void aResultWaitsForItsRegistration() {
        gateway.push(success());
        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");

        assertThat(gateway.register("exchange", orderNo, EXPECTED)).isTrue();

        assertThat(delivered().get("released").asBoolean()).isFalse();
    }

    /** A read in the application's transaction leaves a connection of the gateway's on the thread, with no transaction. */
    @Test
    void aRegistrationInAnApplicationsTransactionCommitsTogetherWithTheNewCheckOfItsHolds() throws Exception {
        gateway.push(success());
        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            new TransactionTemplate(new JdbcTransactionManager(DATABASE.dataSource())).executeWithoutResult(own -> {
                gateway.bean(Database.class)
                        .work()
                        .sql()
                        .sql("SELECT 1")
                        .query()
                        .singleValue();
                gateway.register("exchange", orderNo, EXPECTED);
            });

            assertThat(gateway.count(
                            "inbox i JOIN gateway.orders o ON o.xmin = i.xmin WHERE o.order_no = '" + orderNo + "'"))
                    .isOne();
        } finally {
            routes.startRoute("gateway-dispatch");
        }
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @Test
    void aRegistrationThatRacesItsNotificationAlwaysEndsDelivered() {
        List<String> orders = Stream.generate(Gateway::orderNo).limit(100).toList();

        for (String order : orders) {
            CompletableFuture<?> pushed =
                    CompletableFuture.runAsync(() -> gateway.push(exchange(order, "SUCCESS", "599.80", "USD")));
            if (order.hashCode() % 2 == 0) {
                // Judging begins with the answer, so this half races the hold itself.
                pushed.join();
            }
            gateway.register("exchange", order, EXPECTED);
            pushed.join();
        }

        orders.forEach(order -> gateway.awaitDeliveries(order, "payments DELIVERED"));
    }

    @Test
    void amendingAWrongRegistrationCuresTheHold() {
        gateway.register("exchange", orderNo, EXPECTED.replace("599.8", "59.98"));
        gateway.push(success());
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");

        gateway.bean(Registrations.class)
                .amend(
                        gateway.bean(RegistrationReader.class).read("exchange", orderNo, Json.EXACT.readTree(EXPECTED)),
                        OPERATOR);

        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
    }

    @Test
    void aCancelledOrdersResultIsHeld() {
        gateway.register("exchange", orderNo, EXPECTED);
        gateway.bean(Registrations.class).cancel(new OrderKey("exchange", orderNo), OPERATOR);

        gateway.push(success());

        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
    }

    @Test
    void cancellingDoesNotDeliverAWrongResultOfAKindThatNeedsNoRegistration() {
        gateway.register("va-application", orderNo, "{\"client_id\":\"another\"}");
        gateway.push(account(orderNo, "SUCCESS"));
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");

        gateway.bean(Registrations.class).cancel(new OrderKey("va-application", orderNo), OPERATOR);

        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsExactly("HELD MISMATCH");
        assertThat(gateway.views().details(orderNo).get(0))
                .contains("cancelled", "client_id: expected another, received c1");
    }

    @Test
    void aReleaseDoesNotCoverAMismatchThatAroseAfterIt() {
        String review = "{\"id\":\"" + orderNo + "\",\"status\":\"REFUNDED\",\"amount\":5}";
        gateway.register("review", orderNo, "{\"amount\":6}");
        gateway.push(Push.of("TEST_REVIEW", review));
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");
        gateway.holds().release(gateway.views().notificationId(orderNo, 0), OPERATOR);
        gateway.awaitOutcomes(orderNo, "HELD OUT_OF_ORDER");

        gateway.bean(Registrations.class)
                .amend(
                        gateway.bean(RegistrationReader.class)
                                .read("review", orderNo, Json.EXACT.readTree("{\"amount\":600}")),
                        OPERATOR);

        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void aReleasedMismatchSaysSoAndClaimsNoMatchForThatField() {
        gateway.register("exchange", orderNo, EXPECTED);
        gateway.push(exchange(orderNo, "SUCCESS", "599.79", "USD"));
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");

        gateway.holds().release(gateway.views().notificationId(orderNo, 0), OPERATOR);

        assertThat(delivered().get("released").asBoolean()).isTrue();
        assertThat(delivered().get("matchedFields")).hasToString("[\"client_id\",\"sell_currency\",\"buy_currency\"]");
    }

    @Test
    void aResultProcessedElsewhereIsNeverDelivered() {
        gateway.register("exchange", orderNo, "{\"status\":\"SUCCESS\",\"sell_amount\":599.8}");

        gateway.push(success());

        gateway.awaitOutcomes(orderNo, "DUPLICATE");
        gateway.awaitDeliveries(orderNo);
    }

    @Test
    void anyRouteRegistersByJsonOrMapAndGetsItsBodyBack() {
        Map<String, Object> row = Map.of(
                "client_id",
                "c1",
                "sell_amount",
                new BigDecimal("599.80"),
                "sell_currency",
                "USD",
                "buy_currency",
                "CNY");

        Exchange first = send(EXPECTED);
        Exchange again = send(row);

        assertThat(first.getMessage().getHeader("registration")).isEqualTo("CREATED");
        assertThat(again.getMessage().getHeader("registration")).isEqualTo("UNCHANGED");
        assertThat(first.getMessage().getBody()).isEqualTo(EXPECTED);
        assertThat(send(EXPECTED.replace("USD", "EUR")).getException()).hasMessageContaining("already registered");
        assertThat(send(Map.of("sell_amount", 599.8)).getException()).hasMessageContaining("floating-point");
    }

    private Exchange send(Object body) {
        return gateway.bean(ProducerTemplate.class).send("direct:register-order", exchange -> {
            exchange.getMessage().setHeader("orderKind", "exchange");
            exchange.getMessage().setHeader("orderNo", orderNo);
            exchange.getMessage().setBody(body);
        });
    }

    private Push success() {
        return exchange(orderNo, "SUCCESS", "599.80", "USD");
    }

    private JsonNode delivered() {
        return recorder.await("payments", orderNo, 1).get(0).json();
    }
}
