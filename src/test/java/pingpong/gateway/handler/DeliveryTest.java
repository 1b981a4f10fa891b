package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.console.view.DeliveryView;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Recorder.Call;
import tools.jackson.databind.JsonNode;

class DeliveryTest extends HandlerScenario {
    private static final Attribution OPERATOR = new Attribution("operator", "a test");

    @Test
    void aFailedAttemptIsRepeatedUnderTheSameIdAndTheOtherHandlerIsCalledOnce() {
        recorder.fail("accounts", orderNo, new IllegalStateException("broken"));
        gateway.push(account(orderNo, "SUCCESS"));
        recorder.await("accounts", orderNo, 2);

        recorder.fix("accounts", orderNo);

        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
        List<Call> calls = recorder.calls("accounts", orderNo);
        assertThat(calls).extracting(Call::body).containsOnly(calls.get(0).body());
        assertThat(calls)
                .extracting(call -> call.headers().get("deliveryAttempt"))
                .startsWith(1, 2);
        assertThat(recorder.calls("crm", orderNo)).hasSize(1);
    }

    @Test
    void aHandlerThatHangsEndsDeadAndDelaysNoOther() {
        Semaphore hang = new Semaphore(0);
        recorder.arrange("impatient", orderNo, exchange -> hang.acquireUninterruptibly());
        String other = Gateway.orderNo();
        try {
            gateway.push(job(orderNo, 1, "impatient", "crm"), job(other, 1, "impatient"));

            gateway.awaitDeliveries(orderNo, "impatient DEAD", "crm DELIVERED");
            gateway.awaitDeliveries(other, "impatient DELIVERED");
            assertThat(recorder.calls("impatient", orderNo)).hasSize(3);
            assertThat(lastError()).contains("did not end within 500 ms");
        } finally {
            hang.release(3);
        }
    }

    @Test
    void aDeadDeliveryHoldsBackItsOrdersLaterOnesUntilItIsReplayed() {
        recorder.fail("payments", orderNo, new PermanentFailure("no such customer"));
        String other = Gateway.orderNo();
        gateway.push(job(orderNo, 1, "payments"), job(orderNo, 2, "payments"), job(other, 1, "payments"));
        gateway.awaitDeliveries(other, "payments DELIVERED");
        gateway.awaitDeliveries(orderNo, "payments DEAD", "payments PENDING");

        recorder.fix("payments", orderNo);
        gateway.bean(DeliveryActions.class).replay(firstDelivery(), false, OPERATOR);

        assertThat(recorder.await("payments", orderNo, 3))
                .extracting(
                        call -> call.json().get("sequence").asInt(),
                        call -> call.headers().get("replayCount"))
                .containsExactly(tuple(1, 0), tuple(1, 1), tuple(2, 0));
    }

    @Test
    void dismissingADeadDeliveryLetsTheNextGo() {
        recorder.fail("payments", orderNo, new PermanentFailure("no such customer"));
        gateway.push(job(orderNo, 1, "payments"), job(orderNo, 2, "payments"));
        gateway.awaitDeliveries(orderNo, "payments DEAD", "payments PENDING");

        recorder.fix("payments", orderNo);
        gateway.bean(DeliveryActions.class).dismiss(firstDelivery(), OPERATOR);

        gateway.awaitDeliveries(orderNo, "payments DISMISSED", "payments DELIVERED");
    }

    @Test
    void aPausedHandlerKeepsItsDeliveriesAndThenGetsThemInSequence() {
        gateway.bean(Handlers.class).pause("payments", OPERATOR);
        try {
            IntStream.rangeClosed(1, 10).forEach(round -> gateway.push(job(orderNo, round, "payments", "crm")));
            recorder.await("crm", orderNo, 10);
            assertThat(recorder.calls("payments", orderNo)).isEmpty();
        } finally {
            gateway.bean(Handlers.class).resume("payments", OPERATOR);
        }

        assertThat(recorder.await("payments", orderNo, 10))
                .extracting(call -> call.json().get("sequence").asInt())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    }

    @Test
    void aHandlerWithNoRouteSpendsNoAttempts() {
        gateway.push(job(orderNo, 1, "nobody", "crm"));

        gateway.awaitDeliveries(orderNo, "nobody PENDING", "crm DELIVERED");
        assertThat(gateway.views().deliveries(orderNo))
                .extracting(DeliveryView::attempts)
                .containsExactly(0, 1);
    }

    @Test
    void stoppingARouteLetsItsAttemptEndAndRecordsIt() throws Exception {
        var routes = gateway.bean(CamelContext.class).getRouteController();
        HandlerConsumer consumer = (HandlerConsumer)
                gateway.bean(CamelContext.class).getRoute("payments").getConsumer();
        recorder.arrange("payments", orderNo, exchange -> await().until(consumer::isStopping));
        gateway.push(job(orderNo, 1, "payments"));
        recorder.await("payments", orderNo, 1);

        routes.stopRoute("payments");

        try {
            assertThat(gateway.views().deliveries(orderNo))
                    .extracting(DeliveryView::state)
                    .containsExactly("DELIVERED");
        } finally {
            routes.startRoute("payments");
        }
    }

    @Test
    void aTransactedHandlersSqlCountsOnceThroughFailuresAndMissedDeadlines() {
        DATABASE.sql()
                .sql("CREATE TABLE IF NOT EXISTS ledger (order_no text, event_id text)")
                .update();
        Semaphore hang = new Semaphore(0);
        recorder.arrange("ledger", orderNo, exchange -> {
            switch (exchange.getMessage().getHeader("deliveryAttempt", Integer.class)) {
                case 1 -> throw new IllegalStateException("broken");
                case 2 -> hang.acquireUninterruptibly();
                default -> hang.release();
            }
        });

        gateway.push(job(orderNo, 1, "ledger"));

        gateway.awaitDeliveries(orderNo, "ledger DELIVERED");
        assertThat(DATABASE.sql()
                        .sql("SELECT event_id FROM ledger WHERE order_no = ?")
                        .param(orderNo)
                        .query(String.class)
                        .list())
                .containsExactly(recorder.await("ledger", orderNo, 3).get(0).eventId());
    }

    @ParameterizedTest
    @CsvSource({"403, 3", "422, 1"})
    void aDestinationThatAlwaysRefusesEndsDeadAfterTheLastAttempt(int status, int attempts) throws IOException {
        HttpServer destination = destination(status, "0");
        try {
            gateway.push(job(orderNo, 1, "http"));

            gateway.awaitDeliveries(orderNo, "http DEAD");
            assertThat(recorder.calls("http", orderNo)).hasSize(attempts);
            assertThat(lastError()).contains(String.valueOf(status)).doesNotContain("hush");
        } finally {
            destination.stop(0);
        }
    }

    @Test
    void retryAfterHoldsBackTheWholeHandler() throws IOException {
        HttpServer destination = destination(429, "600");
        String other = Gateway.orderNo();
        try {
            gateway.push(job(orderNo, 1, "http"));
            await().untilAsserted(() -> assertThat(gateway.ofDeliveries(orderNo, "waited_ms", Long.class))
                    .containsExactly(600_000L));

            gateway.push(job(other, 1, "http", "crm"), job(other, 2, "crm"));

            recorder.await("crm", other, 2);
            assertThat(recorder.calls("http", other)).isEmpty();
        } finally {
            Stream.of(orderNo, other).forEach(this::dismissPending);
            gateway.bean(Handlers.class).resume("http", OPERATOR);
            destination.stop(0);
        }
    }

    @Test
    void aRateLimitSpacesTheAttempts() {
        String other = Gateway.orderNo();
        gateway.push(job(orderNo, 1, "limited"));
        gateway.awaitDeliveries(orderNo, "limited DELIVERED");

        gateway.push(job(other, 1, "limited", "crm"), job(other, 2, "crm"));

        gateway.awaitDeliveries(other, "limited PENDING", "crm DELIVERED", "crm DELIVERED");
        assertThat(recorder.calls("limited", other)).isEmpty();
        assertThat(stateOf("limited").path("suspendedUntil").isNull()).isTrue();
        dismissPending(other);
    }

    @Test
    void aDestinationThatIsDownGetsProbesAndThenItsBacklog() {
        List<String> orders = Stream.generate(Gateway::orderNo).limit(20).toList();
        orders.forEach(order -> recorder.fail("probed", order, new IllegalStateException("broken")));
        LongSupplier calls = () -> orders.stream()
                .mapToLong(order -> recorder.calls("probed", order).size())
                .sum();

        orders.forEach(order -> gateway.push(job(order, 1, "probed", "crm")));
        orders.forEach(order -> recorder.await("crm", order, 1));
        await().until(() -> calls.getAsLong() >= 3);
        assertThat(calls.getAsLong()).isEqualTo(3);
        await().until(() -> stateOf("probed").path("probed").asBoolean());
        assertThat(stateOf("probed").path("lastError").asString()).isEqualTo("IllegalStateException: broken");
        assertThat(blockerOf(orders.get(19), "probed").path("blockedBy").asString())
                .contains("one delivery at a time");

        orders.forEach(order -> recorder.fix("probed", order));
        gateway.clock().advance(Duration.ofHours(1));
        orders.forEach(order -> gateway.awaitDeliveries(order, "probed DELIVERED", "crm DELIVERED"));
        assertThat(stateOf("probed").path("failingSince").isNull()).isTrue();
    }

    @Test
    void resumingEndsASuspensionAlsoForTheDeliveryThatWasToldToWait() throws IOException {
        HttpServer destination = destination(429, "600");
        try {
            gateway.push(job(orderNo, 1, "http"));
            await().until(() ->
                    gateway.ofDeliveries(orderNo, "waited_ms", Long.class).contains(600_000L));
            assertThat(stateOf("http").path("suspendedUntil").isString()).isTrue();
            assertThat(blockerOf(orderNo, "http").path("blockedUntil"))
                    .isEqualTo(stateOf("http").path("suspendedUntil"));

            recorder.arrange("http", orderNo, exchange -> exchange.setRouteStop(true));
            admin.post("/api/handlers/http/resume", Api.WHY).is(200);

            recorder.await("http", orderNo, 2);
            assertThat(stateOf("http").path("suspendedUntil").isNull()).isTrue();
        } finally {
            destination.stop(0);
        }
        gateway.awaitDeliveries(orderNo, "http DELIVERED");
    }

    private JsonNode blockerOf(String order, String handler) {
        return admin.read("/api/deliveries?handler=" + handler + "&orderNo=" + order)
                .at("/items/0");
    }

    private JsonNode stateOf(String handler) {
        return admin.read("/api/handlers")
                .path("items")
                .valueStream()
                .filter(each -> each.path("name").asString().equals(handler))
                .findFirst()
                .orElseThrow();
    }

    private HttpServer destination(int status, String retryAfter) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", request -> {
            request.getResponseHeaders().add("Retry-After", retryAfter);
            request.sendResponseHeaders(status, -1);
            request.close();
        });
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/?token=hush";
        recorder.arrange("http", orderNo, exchange -> {
            exchange.getMessage().setHeader(Exchange.HTTP_URI, url);
            exchange.getMessage().setHeader(Exchange.HTTP_METHOD, "POST");
        });
        return server;
    }

    private void dismissPending(String order) {
        gateway.views().deliveries(order).stream()
                .filter(delivery -> delivery.state().equals("PENDING"))
                .forEach(delivery ->
                        gateway.bean(DeliveryActions.class).dismiss(Long.parseLong(delivery.id()), OPERATOR));
    }

    private long firstDelivery() {
        return gateway.views().deliveryId(orderNo, 0);
    }

    /** As it is stored: the view would mask an address. */
    private String lastError() {
        return gateway.ofDeliveries(orderNo, "last_error", String.class).get(0);
    }
}
