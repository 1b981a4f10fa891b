package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static pingpong.gateway.testing.Gateway.await;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** An order is checked with all that waits for it, on any node that checks at all. The second node has another route. */
class WholeOrderTest {
    private static final TestPostgres DATABASE = TestPostgres.create();
    private static final String ROUTES = """
            - from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
            - from: {uri: "handler:erp", steps: [{to: "log:%s?level=OFF"}]}
            """;
    private static final String[] KIND = Stream.of(
                    "event-types=PAY",
                    "order-no=id",
                    "status=status",
                    "results=DONE",
                    "fields.amount.type=decimal",
                    "fields.amount.optional=true")
            .map(line -> "gateway.kinds.pay." + line)
            .toArray(String[]::new);

    private static Gateway checking;
    private static Gateway stopped;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start(@TempDir Path one, @TempDir Path other) throws Exception {
        Gateway.write(one, "routes/router.yaml", ROUTES.formatted("old"));
        Gateway.write(other, "routes/router.yaml", ROUTES.formatted("edited"));
        checking = Gateway.start(DATABASE, one, KIND);
        await().until(() -> checking.views().nodes().size() == 1);
        stopped = Gateway.start(DATABASE, other, KIND);
        routes(stopped).stopRoute("gateway-dispatch");
        await().until(() -> checking.views().nodes().size() == 2);
    }

    @AfterAll
    static void stop() {
        stopped.close();
        checking.close();
    }

    @Test
    void aReleaseAndALateRegistrationAreChecked() {
        String late = Gateway.orderNo();
        checking.push(push(orderNo, "5"), push(late, "5"));
        checking.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        checking.awaitOutcomes(late, "HELD UNREGISTERED");

        api().post("/api/notifications/" + checking.views().notificationId(orderNo, 0) + "/release", Api.WHY)
                .is(202);
        checking.register("pay", late, "{\"amount\": 5}");

        checking.awaitOutcomes(orderNo, "ROUTED");
        checking.awaitOutcomes(late, "ROUTED");
    }

    @Test
    void afterAnAmendmentThePushWithTheAmountIsDeliveredAndNotTheAnswerWithoutIt() throws Exception {
        checking.register("pay", orderNo, "{\"amount\": 1000}");
        checking.push(push(orderNo, "100"));
        checking.awaitOutcomes(orderNo, "HELD MISMATCH");
        routes(checking).stopRoute("gateway-dispatch");
        try {
            api().post(Api.orderPath("pay", orderNo) + "/amend", "{\"amount\": 100, \"reason\": \"A typing error\"}")
                    .is(200);
            checking.bean(Inbox.class)
                    .addAnswer(
                            new OrderKey("pay", orderNo),
                            Json.write(Map.of("data", Map.of("id", orderNo, "status", "DONE")))
                                    .getBytes(UTF_8));
        } finally {
            routes(checking).startRoute("gateway-dispatch");
        }

        checking.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
    }

    /** A lock on its row stands for a worker that has seen the wrong push, and has paused. */
    @Test
    void aHoldIsNotResolvedWithoutAWrongPushThatWasAcknowledged() throws Exception {
        checking.push(push(orderNo, ""));
        checking.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        checking.awaitEmptyInbox();
        routes(checking).stopRoute("gateway-dispatch");
        try (Connection paused = DATABASE.dataSource().getConnection();
                Statement lock = paused.createStatement()) {
            checking.push(push(orderNo, "100"));
            paused.setAutoCommit(false);
            lock.execute("SELECT FROM gateway.inbox FOR UPDATE");
            checking.register("pay", orderNo, "{\"amount\": 1000}");
            routes(checking).startRoute("gateway-dispatch");
            await().until(() -> checking.outcomes(orderNo).contains("ROUTED")
                    || checking.sql()
                            .sql(
                                    "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')")
                            .query(Boolean.class)
                            .single());
        } finally {
            routes(checking).startRoute("gateway-dispatch");
        }

        checking.awaitOutcomes(orderNo, "HELD MISMATCH", "HELD MISMATCH");
    }

    private static Push push(String number, String amount) {
        return Push.of("PAY", Json.write(Map.of("id", number, "status", "DONE", "amount", amount)));
    }

    private static Api api() {
        return Api.admin(checking.managementUrl(""));
    }

    private static RouteController routes(Gateway gateway) {
        return gateway.bean(CamelContext.class).getRouteController();
    }
}
