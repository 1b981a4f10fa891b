package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restoration.Sign;
import pingpong.gateway.sandbox.Ledger;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Continuity;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.PlainLogin;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Relay;

/** A gateway that runs on while real standbys are promoted under it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It sets POSIX permissions")
class FailoverTest {
    private static final String FIELDS = """
            {"client_id": "c1", "sell_amount": "100.00", "sell_currency": "USD",
             "buy_amount": "4300.00", "buy_currency": "CNY"}""";
    private static final String IMPORT =
            "{\"kind\": \"exchange\", \"orderNo\": \"imported\", \"fields\": " + FIELDS.replace('\n', ' ') + "}";

    private static PrimaryAndStandby servers;
    private static Sandbox pingPong;
    private static Gateway gateway;
    private static Continuity node;
    private static Api api;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Gateway.write(folder, "routes/erp.yaml", """
                - from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
                - route:
                    id: erp
                    from: {uri: "handler:erp", steps: [{process: {ref: recorder}}]}
                """);
        servers = new PrimaryAndStandby(folder);
        PlainLogin.admit(servers.onPrimary());
        pingPong = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET));
        gateway = Gateway.start(
                servers.bothHosts(),
                folder,
                PlainLogin.USERNAME_SETTING,
                PlainLogin.PASSWORD_SETTING,
                "pingpong.api-url=" + pingPong.url(),
                "gateway.kinds.exchange.event-types=TEST_EXCHANGE",
                "gateway.reconcile.tick=50ms",
                "gateway.signals.every=100ms");
        node = new Continuity(gateway);
        api = Api.admin(gateway.managementUrl(""));
    }

    @AfterEach
    void resume() {
        await().until(() -> api.post("/api/resume", WHY).status() == 200);
        node.awaitWork();
    }

    @AfterAll
    static void stop() throws IOException {
        gateway.close();
        pingPong.close();
        servers.close();
    }

    @Test
    void aLaggingStandbyStopsEveryNodeUntilAnOperatorResumes() throws Exception {
        String dismissed = Gateway.orderNo();
        String cancelled = Gateway.orderNo();
        String awaited = Gateway.orderNo();
        List.of(orderNo, dismissed, cancelled, awaited).forEach(each -> gateway.register("exchange", each, FIELDS));
        gateway.bean(CamelContext.class).getRouteController().stopRoute("erp");
        gateway.push(success(dismissed));
        gateway.awaitDeliveries(dismissed, "erp PENDING");
        String delivery = "/api/deliveries/"
                + gateway.ofDeliveries(dismissed, "id", Long.class).get(0);
        Runnable decide = () -> {
            api.post(delivery + "/dismiss", WHY).is(200);
            api.post(Api.orderPath("exchange", cancelled) + "/cancel", WHY).is(200);
        };

        try (Database second = PlainLogin.node(servers.bothHosts().url())) {
            Instant inStep = Instant.now();
            node.awaitTwoChecks();
            new Continuity(second).awaitTwoChecks();
            servers.cutOffStandby();
            Instant cutOff = Instant.now();
            decide.run();
            gateway.bean(CamelContext.class).getRouteController().startRoute("erp");
            failOver();

            Restoration restoration = node.awaitRestoration();
            assertThat(restoration.sign()).isEqualTo(Sign.LOST);
            assertThat(restoration.incompleteFrom()).isBetween(inStep, cutOff);
            await().until(() -> gateway.post(success(cancelled)).statusCode() == 200);
            gateway.push(success(orderNo));
            long queries = pingPong.ledger().count(Ledger.Count.QUERIES);
            String query = Api.orderPath("exchange", awaited) + "/query";
            await().until(() -> api.post(query, WHY).status() < 300);
            node.awaitTwoChecks();

            await().ignoreExceptions().until(() -> Continuity.shown(api).isPresent());
            assertThat(gateway.recorder().calls("erp", dismissed)).isEmpty();
            assertThat(gateway.outcomes(cancelled)).isEmpty();
            assertThat(gateway.outcomes(orderNo)).isEmpty();
            assertThat(pingPong.ledger().count(Ledger.Count.QUERIES)).isEqualTo(queries);
            assertThat(api.read(query).path("blockedBy").asString()).contains("until an operator resumes");
            assertThat(api.get("/actuator/health/readiness").status()).isEqualTo(200);
            assertThat(new Continuity(second).mayWork()).isFalse();

            decide.run();
            api.post("/api/resume", WHY).is(200);

            gateway.awaitDeliveries(orderNo, "erp DELIVERED");
            gateway.awaitOutcomes(cancelled, "HELD UNREGISTERED");
            await().until(() -> pingPong.ledger().count(Ledger.Count.QUERIES) > queries);
            assertThat(gateway.recorder().calls("erp", dismissed)).isEmpty();
            assertThat(new Continuity(second).mayWork()).isTrue();
        }
    }

    /** A standby usually lags by less than the second between two checks. */
    @ParameterizedTest
    @ValueSource(strings = {"push", "registration", "import", "cancellation"})
    void theLossOfOneLastCommitIsNoticed(String last) throws Exception {
        gateway.register("exchange", orderNo, FIELDS);
        try (Connection blocker = servers.connectionsToPrimary().getConnection()) {
            blocker.setAutoCommit(false);
            // No check and no judging can add a commit of its own.
            blocker.createStatement().execute("LOCK gateway.continuity");
            servers.cutOffStandby();
            switch (last) {
                case "push" -> gateway.push(success(orderNo));
                case "registration" -> gateway.register("exchange", Gateway.orderNo(), FIELDS);
                case "import" ->
                    assertThat(api.post("/api/orders/import", IMPORT, "Content-Type", "application/x-ndjson")
                                    .is(200)
                                    .path("created")
                                    .asInt())
                            .isOne();
                default ->
                    api.post(Api.orderPath("exchange", orderNo) + "/cancel", WHY)
                            .is(200);
            }
            failOver();
        }

        assertThat(node.awaitRestoration().sign()).isEqualTo(Sign.LOST);
    }

    @Test
    void aSynchronousStandbyStopsNothing() throws Exception {
        servers.makeSynchronous();
        try (Database second = PlainLogin.node(servers.bothHosts().url())) {
            PlainLogin.node(servers.bothHosts().url()).close();
            gateway.register("exchange", orderNo, FIELDS);
            gateway.push(success(orderNo));

            failOver();

            node.awaitWork();
            new Continuity(second).awaitWork();
            await().ignoreExceptions().untilAsserted(() -> gateway.awaitDeliveries(orderNo, "erp DELIVERED"));
            try (Database startedLater = PlainLogin.node(servers.bothHosts().url())) {
                assertThat(new Continuity(startedLater).mayWork()).isTrue();
            }
        }
    }

    @Test
    void workWaitsForASilentNodeWhoseSilenceThenCountsAsALoss() throws Exception {
        servers.makeSynchronous();
        try (Relay toPrimary = new Relay(servers.ports().get(0));
                Database silent = PlainLogin.node("jdbc:postgresql://127.0.0.1:" + toPrimary.port() + "/postgres")) {
            assertThat(new Continuity(silent).mayWork()).isTrue();
            gateway.register("exchange", orderNo, FIELDS);
            toPrimary.cut();

            failOver();

            await().until(() -> gateway.post(success(orderNo)).statusCode() == 200);
            node.awaitTwoChecks();
            assertThat(gateway.outcomes(orderNo)).isEmpty();
            assertThat(node.restoration()).isEmpty();

            servers.onPrimary().sql("""
                    UPDATE gateway.continuity SET awaited_since = awaited_since - interval '40 seconds';
                    UPDATE gateway.witness SET seen_at = seen_at - interval '40 seconds' WHERE awaited
                    """).update();

            assertThat(node.awaitRestoration().sign()).isEqualTo(Sign.SILENT);
            api.post("/api/resume", WHY).is(200);
            gateway.awaitDeliveries(orderNo, "erp DELIVERED");
        }
    }

    /** On a database of its own, which no running node uses. */
    @Test
    void aNodeThatStartsOnATimelineThatNobodyHasVouchedForAssumesTheWorst() throws Exception {
        servers.makeSynchronous();
        servers.onPrimary().sql("CREATE DATABASE unwatched OWNER plain").update();
        String url = servers.bothHosts().url().replaceFirst("postgres$", "unwatched");
        PlainLogin.node(url).close();

        failOver();

        try (Database started = PlainLogin.node(url)) {
            assertThat(new Continuity(started).mayWork()).isFalse();
            assertThat(new Continuity(started).restoration())
                    .map(Restoration::sign)
                    .contains(Sign.UNVOUCHED);
        }
    }

    private static Push success(String orderNo) {
        return Push.exchange(orderNo, "SUCCESS", "100.00", "USD");
    }

    private static void failOver() throws IOException, SQLException {
        servers.abandonPrimary();
        servers.promoteStandby();
    }
}
