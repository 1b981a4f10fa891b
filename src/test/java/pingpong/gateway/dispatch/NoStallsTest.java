package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.kyc;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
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
import pingpong.gateway.database.internal.TimeRange;
import pingpong.gateway.dispatch.internal.BulkHoldActions;
import pingpong.gateway.dispatch.internal.HoldActions;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.Registrations;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;
import pingpong.gateway.text.Json;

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
            assertThat(gateway.count("inbox WHERE aside_order_no = '" + orderNo + "'"))
                    .isOne();
            gateway.push(kyc(orderNo, "APPROVED", 1_700_000_000_002L));
        });
        gateway.push(kyc(orderNo, "DECLINED", 1_700_000_000_003L));

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED", "ROUTED");
    }

    @Test
    void anOrderWithManyHoldsIsJudgedOnALaneOfItsOwn() {
        Instant start = gateway.clock().instant();
        AtomicReference<String> lane = new AtomicReference<>();
        recorder.arrange(
                "router", orderNo, exchange -> lane.set(Thread.currentThread().getName()));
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
        assertThat(lane.get()).endsWith("set-aside");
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
    void aBacklogIsJudgedOnTwoLanesAndEachOrderKeepsItsSequence() throws Exception {
        List<String> orders = Stream.generate(Gateway::orderNo).limit(300).toList();
        CountDownLatch helped = new CountDownLatch(1);
        AtomicInteger calls = new AtomicInteger();
        orders.forEach(order -> recorder.arrange("router", order, exchange -> {
            if (Thread.currentThread().getName().endsWith("backlog")) {
                helped.countDown();
            } else if (calls.incrementAndGet() > 200) {
                helped.await();
            }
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
    void aLargeBodyIsJudgedOnALaneOfItsOwn() {
        CountDownLatch goOn = new CountDownLatch(1);
        AtomicReference<String> lane = new AtomicReference<>();
        recorder.arrange("router", orderNo, exchange -> {
            lane.set(Thread.currentThread().getName());
            goOn.await();
        });

        gateway.push(Push.raw(new String(account(orderNo, "SUCCESS").body, UTF_8) + " ".repeat(500_000)));
        recorder.await("router", orderNo, 1);
        anotherOrderIsJudged();
        goOn.countDown();

        gateway.awaitOutcomes(orderNo, "ROUTED");
        assertThat(lane.get()).endsWith("set-aside");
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
    void aBatchIsBoundedByBytes() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            for (int i = 0; i < 4; i++) {
                gateway.push(Push.raw(new String(account(orderNo, "SUCCESS").body, UTF_8) + " ".repeat(1_040_000)));
            }
            assertThatThrownBy(() -> gateway.bean(Database.class).work().transact(() -> {
                        throw new IllegalStateException(
                                "took " + gateway.bean(InboxQueue.class).take(200, true).arrivals().size());
                    }))
                    .hasMessage("took 3");
        } finally {
            routes.startRoute("gateway-dispatch");
        }
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "DUPLICATE", "DUPLICATE");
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
            assertThat(gateway.ofNotifications(orderNo, "detail", String.class))
                    .containsExactly("The router took over 20 s");
        }
        anotherOrderIsJudged();
        assertThat(gateway.outcomes(orderNo)).containsExactly("HELD UNROUTED");
    }
}
