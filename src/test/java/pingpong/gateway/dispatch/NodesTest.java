package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;
import static pingpong.gateway.testing.Push.kyc;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.node.ApplicationId;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.signals.assessment.Assessments;
import pingpong.gateway.signals.assessment.Condition;
import pingpong.gateway.signals.assessment.ConditionName;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** Nodes that share a database, and differ in their catalogue, their routes or their application. */
class NodesTest {
    private static final String EXCHANGE = "gateway.kinds.exchange.event-types=TEST_EXCHANGE";
    private static final String FEE = "gateway.kinds.exchange.fields.fee.type=decimal";

    private static final String NEW_EVENT = "gateway.kinds.kyc.event-types=OPEN_KYC_AUDIT_RESULT,NEW_KYC";

    private static final TestPostgres DATABASE = TestPostgres.create();
    private static Gateway older;
    private static Gateway newer;
    private static Path folder;

    private final String orderNo = Gateway.orderNo();

    /** Only the newer node knows the field "fee" and the event type NEW_KYC. */
    @BeforeAll
    static void start(@TempDir Path temporary) {
        folder = temporary;
        older = Gateway.start(DATABASE, folder, EXCHANGE);
        awaitNodes(1);
        newer = Gateway.start(DATABASE, folder, EXCHANGE, FEE, NEW_EVENT);
        awaitNodes(2);
    }

    private static void awaitNodes(int count) {
        Gateway.await().until(() -> older.views().nodes().size() == count);
    }

    @AfterAll
    static void stop() {
        newer.close();
        older.close();
    }

    @AfterEach
    void judgeOnBoth() throws Exception {
        routes(older).startRoute("gateway-dispatch");
        routes(newer).startRoute("gateway-dispatch");
    }

    @Test
    void anOlderCatalogueJudgesOnlyWhileNoNewerOneDoesAndSkipsNoRegisteredValue() throws Exception {
        Gateway.await().until(() -> !older.bean(Cluster.class).state().mayJudge());
        routes(newer).stopRoute("gateway-dispatch");
        newer.register(
                "exchange",
                orderNo,
                "{\"client_id\":\"c1\",\"sell_amount\":1,\"sell_currency\":\"USD\",\"buy_currency\":\"CNY\",\"fee\":1}");
        older.push(exchange(orderNo, "SUCCESS", "1", "USD"));
        older.awaitOutcomes(orderNo, "HELD MISMATCH");
        assertThat(older.views().details(orderNo).get(0)).contains("no field fee");

        routes(newer).startRoute("gateway-dispatch");
        Gateway.await()
                .untilAsserted(() -> assertThat(newer.views().details(orderNo))
                        .noneMatch(detail -> detail != null && detail.contains("no field fee")));
    }

    /** Only the newer node knows the event type, so the older one stores the first review without its order. */
    @Test
    void aPushThatAnotherCatalogueHasStoredIsNotOvertaken() throws Exception {
        routes(older).stopRoute("gateway-dispatch");
        routes(newer).stopRoute("gateway-dispatch");
        long now = older.clock().millis();
        older.push(Push.raw(
                new String(kyc(orderNo, "DECLINED", now - 2).body, UTF_8).replace("OPEN_KYC_AUDIT_RESULT", "NEW_KYC")));
        newer.push(kyc(orderNo, "APPROVED", now - 1));

        routes(newer).startRoute("gateway-dispatch");

        newer.awaitOutcomes(orderNo, "ROUTED", "ROUTED");
    }

    @Test
    void aNodeWithNoLookupRouteLeavesLookupsToTheOthers() throws Exception {
        CamelContext camel = newer.bean(CamelContext.class);
        RouteBuilder.addRoutes(
                camel,
                routes -> routes.from("direct:lookup-order")
                        .id("lookup")
                        .setBody()
                        .constant("{\"client_id\":\"another\"}"));
        try {
            Gateway.await().until(() -> older.bean(Cluster.class).state().anyLooksUp());
            routes(newer).stopRoute("gateway-dispatch");
            older.push(account(orderNo, "SUCCESS"));
            Gateway.await().until(() -> !older.outcomes(orderNo).isEmpty());
            routes(newer).startRoute("gateway-dispatch");

            older.awaitOutcomes(orderNo, "HELD MISMATCH");
        } finally {
            routes(newer).stopRoute("lookup");
            camel.removeRoute("lookup");
            Gateway.await().until(() -> !older.bean(Cluster.class).state().anyLooksUp());
        }
    }

    @Test
    void aReviewThatANodeWithAFastClockHasStoredIsNotOvertaken() throws Exception {
        routes(older).stopRoute("gateway-dispatch");
        older.clock().setWrongBy(Duration.ofMinutes(2));
        try {
            older.push(kyc(orderNo, "DECLINED", 1_700_000_000_001L));
            newer.push(kyc(orderNo, "APPROVED", 1_700_000_000_002L));

            newer.awaitOutcomes(orderNo, "ROUTED", "ROUTED");
        } finally {
            older.clock().setWrongBy(Duration.ZERO);
        }
    }

    /** The silent node is the row that its heartbeat would have left. */
    @Test
    void aNodeThatStartsWithASlowClockTakesThePlaceOfASilentOne() {
        older.sql().sql("""
                UPDATE gateway.node SET started_at = started_at - interval '1 day';
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('silent', 'pod-2', gateway.now() - interval '1 day', gateway.now() - interval '21 seconds', '')""").update();
        assertThat(conditions()).contains(ConditionName.NODE_SILENT);

        Gateway replacement = Gateway.start(DATABASE, folder, EXCHANGE, FEE, NEW_EVENT, "test.clock-ahead=-5m");
        try (replacement) {
            awaitNodes(4);

            assertThat(conditions()).doesNotContain(ConditionName.NODE_SILENT);
        } finally {
            older.sql().sql("DELETE FROM gateway.node WHERE id = 'silent'").update();
        }
    }

    private static List<ConditionName> conditions() {
        return older.bean(Assessments.class).assess().conditions().stream()
                .map(Condition::name)
                .toList();
    }

    @Test
    void anotherApplicationIsRefusedUnlessTheChangeIsDeliberate() {
        assertThatThrownBy(() -> Gateway.start(DATABASE, folder, "pingpong.app-id=another-app"))
                .rootCause()
                .hasMessageContainingAll("test-app", "another-app", "GATEWAY_PREVIOUS_APP_ID=test-app");

        Pool pool = older.bean(Database.class).work();
        ApplicationId.confirm(pool, "another-app", new ApplicationId.Settings("test-app"));
        assertThatThrownBy(() -> ApplicationId.confirm(pool, "test-app", new ApplicationId.Settings("")))
                .hasMessageContaining("belongs to the PingPong application another-app");
        ApplicationId.confirm(pool, "test-app", new ApplicationId.Settings("another-app"));
    }

    private static RouteController routes(Gateway gateway) {
        return gateway.bean(CamelContext.class).getRouteController();
    }
}
