package pingpong.gateway.console.retention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.handler.Backfill;
import pingpong.gateway.handler.BulkRequest;
import pingpong.gateway.handler.DeliveryActions;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RetentionTest {
    private static final Attribution OPERATOR = new Attribution("operator", "a test");
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();

    /** The handler customers has a route; accounts has no destination. */
    @BeforeAll
    static void start(@TempDir Path folder) {
        Gateway.write(folder, "routes/handlers/customers.yaml", """
                - route:
                    id: customers
                    from:
                      uri: handler:customers
                      steps:
                        - process: {ref: recorder}
                """);
        Gateway.write(folder, "routes/handlers/payments.yaml", """
                - route:
                    id: payments
                    from:
                      uri: handler:payments
                      steps:
                        - process: {ref: recorder}
                """);
        gateway = Gateway.start(
                TestPostgres.create(),
                folder,
                "gateway.retention=30",
                "gateway.kinds.transfer.event-types=TEST_TRANSFER");
    }

    @AfterAll
    static void stop() {
        gateway.close();
    }

    @Test
    void oldPayloadsGoButNothingUnfinishedAndAResendIsStillADuplicate() {
        String unfinished = Gateway.orderNo();
        String recent = Gateway.orderNo();
        gateway.push(account(unfinished, "FAILED"), account(unfinished, "SUCCESS"), declined(orderNo));
        gateway.awaitDeliveries(orderNo, "customers DELIVERED");
        gateway.clock().advance(Duration.ofDays(2));
        gateway.push(declined(recent));
        gateway.awaitDeliveries(recent, "customers DELIVERED");

        gateway.clock().advance(Duration.ofDays(29));

        awaitAWalk(() -> kept(orderNo).isEmpty());
        assertThat(kept(unfinished)).containsExactly(true, true);
        assertThat(kept(recent)).containsExactly(true);
        gateway.push(declined(orderNo));
        gateway.awaitOutcomes(orderNo, "DUPLICATE");
    }

    @Test
    void erasingLeavesNoTraceOfThePayloadAndAResendIsStillADuplicate() {
        gateway.push(declined(orderNo), declined(orderNo));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
        gateway.awaitDeliveries(orderNo, "customers DELIVERED");

        assertThat(gateway.bean(Erasure.class).erase(new OrderKey("kyc", orderNo), OPERATOR))
                .isEqualTo(2);

        assertThat(kept(orderNo)).containsExactly(false, false);
        assertThat(gateway.sql()
                        .sql("SELECT count(*) FROM gateway.result WHERE result::text LIKE ?")
                        .param("%passport " + orderNo + "%")
                        .query(Long.class)
                        .single())
                .isZero();
        long delivery = gateway.views().deliveryId(orderNo, 0);
        assertThatThrownBy(() -> gateway.bean(DeliveryActions.class).replay(delivery, false, OPERATOR))
                .hasMessageContaining("purged");
        gateway.push(declined(orderNo));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "DUPLICATE");
    }

    @Test
    void totalsAndExportsOutlastRetentionAndErasureAndAStatementsFindingsDoNot() {
        Api admin = Api.admin(gateway.managementUrl(""));
        String since = "?kind=transfer&from=" + gateway.clock().instant();
        String erased = Gateway.orderNo();
        for (String order : List.of(orderNo, erased)) {
            gateway.push(Push.of(
                    "TEST_TRANSFER",
                    "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\",\"currency\":\"USD\",\"amount\":0.10}"
                            .formatted(order)));
            gateway.awaitOutcomes(order, "HELD UNREGISTERED");
            admin.post("/api/notifications/" + gateway.views().notificationId(order, 0) + "/release", Api.WHY)
                    .is(202);
            gateway.awaitDeliveries(order, "payments DELIVERED");
        }
        JsonNode totals = admin.read("/api/totals" + since);
        JsonNode results = admin.read("/api/results" + since);
        String old = admin.post("/api/statements" + since, "orderNo\n" + orderNo, "Content-Type", "text/csv")
                .header("Location");
        gateway.clock().advance(Duration.ofDays(2));
        String recent = admin.post("/api/statements" + since, "orderNo\n" + orderNo, "Content-Type", "text/csv")
                .header("Location");

        admin.post(Api.orderPath("transfer", erased) + "/erase", Api.WHY).is(200);
        gateway.clock().advance(Duration.ofDays(29));
        await().until(() -> kept(orderNo).equals(List.of(false)));
        await().until(() -> gateway.sql()
                        .sql("SELECT count(*) FROM gateway.finding")
                        .query(Integer.class)
                        .single()
                == 2);

        assertThat(totals.at("/items/0/sum").stringValue()).isEqualTo("0.20");
        assertThat(admin.read("/api/totals" + since)).isEqualTo(totals);
        JsonNode later = admin.read("/api/results" + since);
        Stream.of(results, later)
                .flatMap(page -> page.path("items").valueStream())
                .forEach(result -> ((ObjectNode) result).remove("handlers"));
        assertThat(later).isEqualTo(results);
        admin.get(old + "/findings").isProblem(404, "purged or erased");
        assertThat(admin.read(old).at("/counts/AGREES").asInt()).isOne();
        assertThat(admin.read(recent + "/findings").path("items")).hasSize(2);
    }

    @Test
    void withdrawingAnImportWhoseRepeatWasPurgedSaysSoAndAsksPingPong() {
        Api admin = Api.admin(gateway.managementUrl(""));
        String order = Api.orderPath("va-application", orderNo);
        String delivered = Gateway.orderNo();
        gateway.register("va-application", orderNo, "{\"client_id\":\"c1\",\"status\":\"SUCCESS\"}");
        gateway.push(account(orderNo, "SUCCESS"), declined(delivered));
        gateway.awaitDeliveries(delivered, "customers DELIVERED");
        gateway.clock().advance(Duration.ofDays(31));
        awaitAWalk(() -> kept(delivered).isEmpty());

        assertThat(admin.post(order + "/cancel", Api.WHY)
                        .is(200)
                        .path("warning")
                        .asString(""))
                .contains("cannot be checked again");

        assertThat(admin.read(order).hasNonNull("nextQueryAt")).isTrue();
    }

    @Test
    void anOrderWithAPendingDeliveryIsNotErasedAtAll() {
        gateway.push(account(orderNo, "SUCCESS"), account(orderNo, "SUCCESS"));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");

        assertThatThrownBy(() -> gateway.bean(Erasure.class).erase(new OrderKey("va-application", orderNo), OPERATOR))
                .hasMessageContaining("nothing was erased");
        assertThat(kept(orderNo)).containsExactly(true, true);
    }

    @Test
    void disputedValuesOutlastRetention() {
        String dismissed = Gateway.orderNo();
        for (String order : List.of(orderNo, dismissed)) {
            gateway.register("va-application", order, "{\"client_id\":\"another\"}");
        }
        gateway.push(account(orderNo, "PROCESSING"), account(dismissed, "SUCCESS"));
        gateway.awaitOutcomes(dismissed, "HELD MISMATCH");
        gateway.holds().dismiss(gateway.views().notificationId(dismissed, 0), OPERATOR);
        gateway.clock().advance(Duration.ofDays(31));
        await().until(() ->
                kept(orderNo).equals(List.of(false)) && kept(dismissed).equals(List.of(false)));

        for (String order : List.of(orderNo, dismissed)) {
            gateway.push(Push.of(
                    "OPEN_APPLY_VA_RESULT",
                    "{\"partner_order_id\":\"%s\",\"order_status\":\"SUCCESS\"}".formatted(order)));
        }

        gateway.awaitOutcomes(orderNo, "INTERIM", "HELD MISMATCH");
        gateway.awaitOutcomes(dismissed, "DISMISSED MISMATCH", "HELD MISMATCH");
    }

    @Test
    void aDeliveryGoesWithItsAttemptsOnlyOnceItHasLongBeenFinishedAndIsNotBackfilled() {
        String dead = Gateway.orderNo();
        String dismissedLately = Gateway.orderNo();
        for (String order : List.of(dead, dismissedLately, orderNo)) {
            gateway.recorder().fail("customers", order, new PermanentFailure("No"));
            gateway.push(declined(order));
            gateway.awaitDeliveries(order, "customers DEAD");
        }
        DeliveryActions actions = gateway.bean(DeliveryActions.class);
        gateway.recorder().fix("customers", orderNo);
        actions.replay(gateway.views().deliveryId(orderNo, 0), false, OPERATOR);
        gateway.awaitDeliveries(orderNo, "customers DELIVERED");
        gateway.clock().advance(Duration.ofDays(2));
        actions.dismiss(gateway.views().deliveryId(dismissedLately, 0), OPERATOR);

        gateway.clock().advance(Duration.ofDays(29));

        awaitAWalk(() -> gateway.views().deliveries(orderNo).isEmpty());
        assertThat(gateway.count("failed_attempt WHERE delivery_id NOT IN (SELECT id FROM gateway.delivery)"))
                .isZero();
        assertThat(gateway.count("past_delivery")).isZero();
        assertThat(List.of(failedAttempts(dead), failedAttempts(dismissedLately)))
                .containsExactly(1L, 1L);
        BulkRequest all = new BulkRequest(new TimeRange(null, null), true, true, OPERATOR);
        assertThat(gateway.bean(Backfill.class)
                        .run("customers", List.of("kyc"), all)
                        .count())
                .isZero();
    }

    @Test
    void oldQueriesLookupsAndCountsOfRefusalsGo() {
        String awaited = Gateway.orderNo();
        gateway.register("kyc", orderNo, "{}");
        gateway.register("va-application", awaited, "{\"client_id\":\"c1\"}");
        gateway.sql().sql("""
                WITH asked AS (INSERT INTO gateway.query (order_id, first_at, last_at, outcome)
                               SELECT id, gateway.now(), gateway.now(), 'FAILED' FROM gateway.orders WHERE order_no IN (?, ?) RETURNING order_id),
                     refused AS (INSERT INTO gateway.refusal_count (minute, reason, refused) VALUES (gateway.now(), 'TOO_LARGE', 1))
                INSERT INTO gateway.lookup (order_id, due_at) SELECT order_id, gateway.now() FROM asked
                """).params(orderNo, awaited).update();

        gateway.clock().advance(Duration.ofDays(31));

        awaitAWalk(() -> gateway.count("refusal_count") + gateway.count("lookup") == 0 && gateway.count("query") == 1);
        assertThat(gateway.count("query JOIN gateway.orders o ON o.id = order_id WHERE order_no = '" + awaited + "'"))
                .isOne();
    }

    /** Rows go in a walk after the one that took their payloads. */
    private static void awaitAWalk(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(200)).until(() -> {
            gateway.clock().advance(Duration.ofMinutes(11));
            return condition.call();
        });
    }

    private static long failedAttempts(String order) {
        return gateway.ofDeliveries(
                        order,
                        "(SELECT count(*) FROM gateway.failed_attempt WHERE delivery_id = delivery.id)",
                        Long.class)
                .get(0);
    }

    private static Push declined(String client) {
        return Push.of("OPEN_KYC_AUDIT_RESULT", """
                {"client_id":"%1$s","status":"DECLINED","finished":1700000000001,"fail_reason":"passport %1$s"}""".formatted(client));
    }

    private static List<Boolean> kept(String order) {
        return gateway.ofNotifications(
                order, "EXISTS (SELECT FROM gateway.payload p WHERE p.id = notification.id)", Boolean.class);
    }
}
