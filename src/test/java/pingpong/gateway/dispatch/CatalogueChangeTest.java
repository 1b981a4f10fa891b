package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static pingpong.gateway.testing.Gateway.await;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.NestedExceptionUtils;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.QueryQueue;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** A restart with other settings delivers nothing that was held for a reason, and nothing twice. */
class CatalogueChangeTest {
    private static final String MONEY = "{\"amount\":\"1000\"}";

    private final TestPostgres database = TestPostgres.create();

    @TempDir
    private Path folder;

    @BeforeEach
    void writeRoutes() {
        Gateway.write(folder, "routes/router.yaml", """
                - from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
                - from: {uri: "handler:erp", steps: [{process: {ref: recorder}}]}
                """);
    }

    @Test
    void neitherAChangedPathNorTurningPollingOffResolvesAHold() {
        try (Gateway before = start("pay", "pingpong.api-url=http://127.0.0.1:1")) {
            Stream.of("held", "dismissed", "failed").forEach(order -> before.register("pay", order, MONEY));
            before.push(push("held", "DONE", 100), push("dismissed", "DONE", 100), push("failed", "FAILED", 1000));
            before.awaitOutcomes("dismissed", "HELD MISMATCH");
            before.awaitOutcomes("failed", "HELD UNCONFIRMED");
            long id = before.views().notificationId("dismissed", 0);
            Api.admin(before.managementUrl(""))
                    .post("/api/notifications/" + id + "/dismiss", Api.WHY)
                    .is(200);
        }

        try (Gateway after = start("pay", "gateway.kinds.pay.fields.amount.path=sum")) {
            await().untilAsserted(() ->
                    assertThat(after.views().details("held").get(0)).contains("An earlier catalogue"));
            after.push(push("dismissed", "DONE", 1000), push("failed", "FAILED", 999));

            after.awaitOutcomes("held", "HELD MISMATCH");
            after.awaitOutcomes("dismissed", "DISMISSED MISMATCH", "HELD MISMATCH");
            after.awaitOutcomes("failed", "HELD UNCONFIRMED", "HELD UNCONFIRMED");
        }
    }

    @Test
    void aWrongPushThatIsNowReadAsAnotherOrdersStillHoldsAnAnswerWithoutMoney() {
        try (Gateway before = start("pay")) {
            before.register("pay", "held", MONEY);
            before.push(push("held", "DONE", 100));
            before.awaitOutcomes("held", "HELD MISMATCH");
        }

        try (Gateway after = start(
                "pay",
                "gateway.kinds.pay.order-no=ref",
                "gateway.kinds.pay.query.order-no=id",
                "gateway.kinds.pay.unregistered=hold")) {
            after.awaitOutcomes("ref-held", "HELD UNREGISTERED");
            after.register("pay", "ref-held", MONEY);
            after.awaitOutcomes("ref-held", "HELD MISMATCH");
            after.bean(Inbox.class)
                    .addAnswer(
                            new OrderKey("pay", "held"),
                            "{\"data\":{\"id\":\"held\",\"status\":\"DONE\"}}".getBytes(UTF_8));

            after.awaitOutcomes("held", "HELD MISMATCH");
        }
    }

    @Test
    void aKindWithResultsChangesItsIdentityOnlyOnPurposeAndPossibleRepeatsAreHeld() {
        try (Gateway before = start("pay")) {
            before.register("pay", "held", MONEY);
            before.push(push("paid", "DONE", 5), push("held", "DONE", 100));
            before.awaitDeliveries("paid", "erp DELIVERED");
            before.awaitOutcomes("held", "HELD MISMATCH");
        }
        assertThat(refusal("pay", "gateway.kinds.pay.occurrence=round")).contains("The kind pay has results");
        String[] changed = {"gateway.kinds.payment.order-no=ref", "gateway.kinds.payment.query.request=ref"};
        String refusal = refusal("payment", changed);
        assertThat(refusal).contains("PAY has moved to the kind payment, but the kind pay has");

        try (Gateway after = start(
                "payment", changed[0], changed[1], "gateway.previous-catalogue=" + refusal.replaceAll(".*=", ""))) {
            after.push(push("paid", "DONE", 5), push("new", "DONE", 5));

            after.awaitOutcomes("ref-paid", "HELD CONFLICT");
            after.awaitOutcomes("ref-held", "HELD CONFLICT");
            after.awaitDeliveries("ref-new", "erp DELIVERED");
        }
    }

    @Test
    void aRefundThatWentOutBeforeItHadAnIdIsNotDeliveredAgainUnderOne() throws SQLException {
        String results = "gateway.kinds.pay.results=DONE,FAILED,REFUNDED";
        try (Gateway before = start("pay", results, "gateway.kinds.pay.follows.REFUNDED=DONE")) {
            before.push(push("refunded", "DONE", 5), push("refunded", "REFUNDED", 5), push("paid", "DONE", 5));
            before.awaitDeliveries("refunded", "erp DELIVERED", "erp DELIVERED");
            before.awaitDeliveries("paid", "erp DELIVERED");
        }
        List<String> changed = new ArrayList<>(List.of(
                results,
                "gateway.kinds.pay.reversals.REFUNDED.of=DONE",
                "gateway.kinds.pay.reversals.REFUNDED.id=ref",
                "gateway.kinds.pay.reversals.REFUNDED.vouched-by=signature",
                "gateway.kinds.pay.recheck-after=3d",
                "gateway.reconcile.sweep-interval=200ms",
                "pingpong.api-url=http://127.0.0.1:1"));
        String refusal = refusal("pay", changed.toArray(String[]::new));
        assertThat(refusal).contains("has REFUNDED results that were read with the reversal id '', and now has 'ref'");
        changed.add("gateway.previous-catalogue=" + refusal.replaceAll(".*=", ""));

        try (Connection busy = locking("paid");
                Gateway after = start("pay", changed.toArray(String[]::new))) {
            String toRecheck = "orders WHERE recheck AND next_query_at > gateway.now() + interval '71 hours'";
            await().until(() -> after.count(toRecheck) == 1);
            busy.rollback();
            await().until(() -> after.count(toRecheck) == 2);
            after.push(push("refunded", "REFUNDED", 5), push("paid", "REFUNDED", 2));

            after.awaitOutcomes("refunded", "ROUTED", "ROUTED", "HELD CONFLICT");
            after.awaitDeliveries("paid", "erp DELIVERED", "erp DELIVERED");
            after.push(Push.of(
                    "PAY", Json.write(Map.of("id", "paid", "ref", "second", "status", "REFUNDED", "amount", 2))));
            after.awaitOutcomes("paid", "ROUTED", "ROUTED", "ROUTED");
        }
    }

    @Test
    void aRecheckWaitsBehindAllOtherQueries() {
        try (Gateway gateway = start("pay", "gateway.kinds.pay.recheck-after=10m", "gateway.kinds.pay.confirm=query")) {
            gateway.register("pay", "settled", "{\"status\": \"DONE\"}");
            gateway.clock().advance(Duration.ofMinutes(11));
            gateway.push(push("unregistered", "DONE", 5));
            gateway.awaitOutcomes("unregistered", "HELD UNCONFIRMED");
            gateway.register("pay", "awaited", MONEY);
            gateway.clock().advance(Duration.ofHours(2));

            QueryQueue queue = gateway.bean(QueryQueue.class);
            assertThat(Stream.generate(() -> queue.claim(List.of("pay"), Duration.ofMinutes(1))
                                    .orElseThrow()
                                    .order()
                                    .orderNo())
                            .limit(3))
                    .containsExactly("awaited", "unregistered", "settled");
        }
    }

    private Connection locking(String orderNo) throws SQLException {
        return database.inTransaction(
                "SELECT FROM gateway.orders WHERE order_no = '%s' FOR NO KEY UPDATE".formatted(orderNo));
    }

    private String refusal(String kind, String... settings) {
        return NestedExceptionUtils.getMostSpecificCause(
                        catchThrowable(() -> start(kind, settings).close()))
                .getMessage();
    }

    private Gateway start(String kind, String... settings) {
        Stream<String> entry = Stream.of(
                "event-types=PAY",
                "order-no=id",
                "status=status",
                "results=DONE,FAILED",
                "unregistered=deliver",
                "fields.amount.type=decimal",
                "fields.amount.optional=true",
                "query.path=/query",
                "query.request=id");
        return Gateway.start(
                database,
                folder,
                Stream.concat(entry.map(line -> "gateway.kinds." + kind + "." + line), Stream.of(settings))
                        .toArray(String[]::new));
    }

    private static Push push(String orderNo, String status, int amount) {
        return Push.of(
                "PAY", Json.write(Map.of("id", orderNo, "ref", "ref-" + orderNo, "status", status, "amount", amount)));
    }
}
