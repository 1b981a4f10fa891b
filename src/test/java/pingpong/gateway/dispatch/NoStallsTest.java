package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.kyc;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.dispatch.holds.BulkHoldActions;
import pingpong.gateway.dispatch.holds.HoldActions;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.Registrations;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

/** While one order is in the way, others are judged. How fast that is belongs to the benchmark. */
class NoStallsTest extends SharedGateway {
    private void anotherOrderIsJudged() {
        String other = Gateway.orderNo();
        gateway.push(account(other, "SUCCESS"));
        gateway.awaitOutcomes(other, "ROUTED");
    }

    /** With no row yet, it is locked by a registration that has not committed. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLockedOrderWaitsAloneAndKeepsItsSequence(boolean hasRow) {
        if (hasRow) {
            gateway.register("kyc", orderNo, "{}");
        }

        gateway.bean(Database.class).work().transact(() -> {
            gateway.bean(Orders.class).lock(new OrderKey("kyc", orderNo));
            gateway.push(kyc(orderNo, "DECLINED", 1_700_000_000_001L));
            anotherOrderIsJudged();
            assertThat(gateway.outcomes(orderNo)).isEmpty();
            gateway.push(kyc(orderNo, "APPROVED", 1_700_000_000_002L));
        });
        gateway.push(kyc(orderNo, "DECLINED", 1_700_000_000_003L));

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED", "ROUTED");
    }

    @Test
    void anOrderWithManyHoldsStillGetsItsResult() {
        Instant start = gateway.clock().instant();

        gateway.register("va-application", orderNo, "{\"client_id\": \"c0\"}");
        String push = new String(account(orderNo, "SUCCESS").body, UTF_8);
        IntStream.rangeClosed(1, 520)
                .parallel()
                .forEach(n -> gateway.push(Push.raw(push.replace("\"c1\\", "\"c" + n + "\\"))));
        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).hasSize(520).containsOnly("HELD MISMATCH");

        gateway.bean(Registrations.class)
                .amend(
                        gateway.bean(RegistrationReader.class)
                                .read("va-application", orderNo, Json.EXACT.readTree("{\"client_id\": \"c77\"}")),
                        new Attribution("operator", "a test"));

        assertThat(recorder.await("accounts", orderNo, 1)
                        .get(0)
                        .json()
                        .at("/fields/client_id")
                        .asString())
                .isEqualTo("c77");
        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsOnlyOnce("ROUTED");
        gateway.bean(BulkHoldActions.class)
                .run(
                        new BulkHoldActions.Choice(
                                HoldActions.Verb.DISMISS,
                                Outcome.HELD,
                                HoldReason.MISMATCH,
                                "OPEN_APPLY_VA_RESULT",
                                new TimeRange(start, null)),
                        null,
                        new Attribution("operator", "a test"));
    }

    @Test
    void workersShareABacklogAndEachOrderKeepsItsSequence() throws Exception {
        List<String> orders = Stream.generate(Gateway::orderNo).limit(300).toList();
        CountDownLatch helped = new CountDownLatch(1);
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        orders.forEach(order -> recorder.arrange("router", order, exchange -> {
            if (workers.add(Thread.currentThread()) && workers.size() > 1) {
                helped.countDown();
            }
            helped.await();
        }));
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            orders.parallelStream().forEach(order -> gateway.push(kyc(order, "DECLINED", 1_700_000_000_001L)));
            orders.parallelStream().forEach(order -> gateway.push(kyc(order, "APPROVED", 1_700_000_000_002L)));
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitEmptyInbox();
        assertThat(helped.getCount()).isZero();
        assertThat(orders)
                .allSatisfy(order -> assertThat(gateway.outcomes(order)).containsExactly("ROUTED", "ROUTED"));
    }

    @Test
    void largePushesTakeOneWorkerHoweverManyTheyAre() {
        CountDownLatch goOn = new CountDownLatch(1);
        List<String> orders = Stream.generate(Gateway::orderNo).limit(6).toList();
        orders.forEach(order -> recorder.arrange("router", order, exchange -> goOn.await()));

        orders.forEach(order ->
                gateway.push(Push.raw(new String(account(order, "SUCCESS").body, UTF_8) + " ".repeat(500_000))));
        recorder.await("router", orders.get(0), 1);
        anotherOrderIsJudged();

        assertThat(orders)
                .filteredOn(order -> !recorder.calls("router", order).isEmpty())
                .hasSize(1);
        goOn.countDown();
        orders.forEach(order -> gateway.awaitOutcomes(order, "ROUTED"));
    }

    @Test
    void aRouterThatFailsOnOneResultIsNotCalledAgainForTheOthersOfItsTransaction() throws Exception {
        String other = Gateway.orderNo();
        recorder.fail("router", orderNo, new IllegalStateException("no such customer"));
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            gateway.push(account(other, "SUCCESS"), account(orderNo, "SUCCESS"));
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitOutcomes(orderNo, "HELD UNROUTED");
        gateway.awaitOutcomes(other, "ROUTED");
        assertThat(recorder.calls("router", other)).hasSize(1);
    }

    @Test
    void anOrderThatCannotBeSavedIsHeldAndStopsNoOther() {
        DATABASE.sql()
                .sql("ALTER TABLE gateway.result ADD CONSTRAINT refuse CHECK (fields NOT LIKE '%" + orderNo + "%')")
                .update();
        try {
            gateway.push(kyc(orderNo, "APPROVED", gateway.clock().millis()));
            anotherOrderIsJudged();
            Gateway.await()
                    .until(() -> gateway.count(
                                    "notification WHERE outcome = 'HELD' AND mentions @> ARRAY['" + orderNo + "']")
                            == 1);
        } finally {
            DATABASE.sql()
                    .sql("ALTER TABLE gateway.result DROP CONSTRAINT refuse")
                    .update();
        }
    }

    @Test
    void aKeyThatIsInUseAfterAllMakesADuplicateAndCostsItsBatchNoResult() throws Exception {
        String other = Gateway.orderNo();
        gateway.push(account(orderNo, "SUCCESS"));
        gateway.awaitOutcomes(orderNo, "ROUTED");
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            // It hides the result from the checks.
            gateway.sql()
                    .sql("UPDATE gateway.orders SET results = 0 WHERE order_no = ?")
                    .param(orderNo)
                    .update();
            gateway.push(account(orderNo, "SUCCESS"), account(other, "SUCCESS"));
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
        gateway.awaitOutcomes(other, "ROUTED");
        gateway.sql()
                .sql("UPDATE gateway.orders SET results = 1 WHERE order_no = ?")
                .param(orderNo)
                .update();
    }

    @Test
    void aTransactionIsBoundedByBytes() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            for (int i = 0; i < 4; i++) {
                gateway.push(Push.raw(new String(account(orderNo, "SUCCESS").body, UTF_8) + " ".repeat(1_040_000)));
            }
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "DUPLICATE", "DUPLICATE");
        List<String> transactions = gateway.ofNotifications(orderNo, "xmin::text", String.class);
        assertThat(transactions)
                .containsOnlyOnce(transactions.get(3))
                .filteredOn(transactions.get(0)::equals)
                .hasSize(3);
    }

    @Test
    void aRouterThatIgnoresInterruptsStopsNoOtherOrderAndItsResultIsHeld() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            recorder.arrange("router", orderNo, exchange -> {
                try (Socket socket = new Socket(silent.getInetAddress(), silent.getLocalPort())) {
                    socket.getInputStream().read();
                }
            });
            gateway.push(account(orderNo, "SUCCESS"));
            recorder.await("router", orderNo, 1);

            anotherOrderIsJudged();

            for (int calls = 1; gateway.outcomes(orderNo).isEmpty(); calls++) {
                int before = calls;
                gateway.clock().advance(Duration.ofSeconds(21));
                Gateway.await()
                        .until(() -> recorder.calls("router", orderNo).size() > before
                                || !gateway.outcomes(orderNo).isEmpty());
            }
            assertThat(gateway.views().details(orderNo)).containsExactly("The router took over 20 s");
        }
        anotherOrderIsJudged();
        assertThat(gateway.outcomes(orderNo)).containsExactly("HELD UNROUTED");
    }
}
