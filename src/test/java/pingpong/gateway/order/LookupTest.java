package pingpong.gateway.order;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.SharedGateway;

class LookupTest extends SharedGateway {
    private CamelContext camel;

    @BeforeEach
    void offerLookups() throws Exception {
        camel = gateway.bean(CamelContext.class);
        RouteBuilder.addRoutes(
                camel, routes -> routes.from("direct:lookup-order").id("lookup").process(recorder));
    }

    @AfterEach
    void withdrawLookups() throws Exception {
        camel.getRouteController().stopRoute("lookup");
        camel.removeRoute("lookup");
    }

    @ParameterizedTest
    @CsvSource({"599.8, ROUTED", "1.00, HELD MISMATCH"})
    void theResultIsCheckedAgainstWhatTheRouteFinds(String amount, String outcome) {
        find(amount);

        gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"));

        gateway.awaitOutcomes(orderNo, outcome);
        assertThat(recorder.calls("lookup", orderNo).get(0).headers()).containsEntry("orderKind", "exchange");
    }

    @Test
    void anOrderThatTheRouteDoesNotKnowIsTreatedAsItsKindSays() {
        String other = Gateway.orderNo();

        gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"), account(other, "SUCCESS"));

        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        gateway.awaitOutcomes(other, "ROUTED");
        assertThat(recorder.calls("lookup", other)).hasSize(1);
    }

    @Test
    void aFailedLookupShowsAsHeldAndIsTriedAgain() {
        recorder.fail("lookup", orderNo, new IOException("the order service is down"));
        gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"));
        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        assertThat(gateway.views().details(orderNo).get(0)).contains("again: IOException: the order service is down");

        find("599.8");
        gateway.clock().advance(Duration.ofMinutes(1));

        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
    }

    @Test
    void aSlowLookupHoldsNoLockAndDelaysNoOtherOrder() {
        CountDownLatch answer = new CountDownLatch(1);
        recorder.arrange("lookup", orderNo, exchange -> answer.await());
        String other = Gateway.orderNo();
        try {
            gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"));
            recorder.await("lookup", orderNo, 1);

            gateway.register(
                    "exchange",
                    orderNo,
                    "{\"client_id\":\"c1\",\"sell_amount\":\"599.80\",\"sell_currency\":\"USD\",\"buy_currency\":\"CNY\"}");
            gateway.push(account(other, "SUCCESS"));

            gateway.awaitOutcomes(orderNo, "ROUTED");
            gateway.awaitOutcomes(other, "ROUTED");
        } finally {
            answer.countDown();
        }
    }

    @Test
    void asManyAreAskedAtOnceAsTheSettingSaysAndEachOnlyOnce() {
        CountDownLatch answer = new CountDownLatch(1);
        List<String> orders = Stream.generate(Gateway::orderNo).limit(30).toList();
        Supplier<Integer> calls = () -> orders.stream()
                .mapToInt(one -> recorder.calls("lookup", one).size())
                .sum();
        try {
            for (String one : orders) {
                recorder.arrange("lookup", one, exchange -> answer.await());
                gateway.push(account(one, "SUCCESS"), account(one, "SUCCESS"));
            }
            gateway.awaitEmptyInbox();
            Gateway.await().until(() -> calls.get() == 20);
            gateway.clock().advance(Duration.ofSeconds(15));
        } finally {
            answer.countDown();
        }

        orders.forEach(one -> gateway.awaitOutcomes(one, "ROUTED", "DUPLICATE"));
        assertThat(calls.get()).isEqualTo(30);
    }

    @Test
    void aCallThatNeverEndsIsMadeAgainAfterItsDeadline() {
        CountDownLatch answer = new CountDownLatch(1);
        recorder.arrange("lookup", orderNo, exchange -> answer.await());
        try {
            gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"));
            recorder.await("lookup", orderNo, 1);
            find("599.8");

            gateway.clock().advance(Duration.ofSeconds(31));

            gateway.awaitOutcomes(orderNo, "ROUTED");
        } finally {
            answer.countDown();
        }
    }

    private static Map<String, Object> row(String amount) {
        return Map.of(
                "client_id",
                "c1",
                "sell_amount",
                new BigDecimal(amount),
                "sell_currency",
                "USD",
                "buy_currency",
                "CNY");
    }

    private void find(String amount) {
        recorder.arrange("lookup", orderNo, exchange -> exchange.getMessage().setBody(List.of(row(amount))));
    }

    @ParameterizedTest
    @CsvSource({"status, ROUTED", "STATUS, ROUTED", "processed_as, DUPLICATE"})
    void onlyProcessedAsMarksAResultAsProcessed(String column, String outcome) {
        Map<String, Object> row = new HashMap<>(row("599.8"));
        row.put(column, "SUCCESS");
        recorder.arrange("lookup", orderNo, exchange -> exchange.getMessage().setBody(List.of(row)));

        gateway.push(exchange(orderNo, "SUCCESS", "599.80", "USD"));

        gateway.awaitOutcomes(orderNo, outcome);
    }
}
