package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.embedded.BackUp;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.database.embedded.Restore;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Continuity;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.PlainLogin;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import pingpong.gateway.testing.TestPostgres;
import tools.jackson.databind.JsonNode;

/** Follows "Restore" and "RESTORED" in docs/runbook.md. */
class RestoreTest {
    private static final String ROUTER = """
            - from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
            """;
    private static final String HANDLER = """
            - route:
                id: %1$s
                from: {uri: "handler:%1$s", steps: [{process: {ref: recorder}}]}
            """;
    private static final String ORDER = """
            {"client_id": "c1", "sell_amount": "100.00", "sell_currency": "USD",
             "buy_amount": "4300.00", "buy_currency": "CNY"}""";

    @TempDir
    Path folder;

    @Test
    void nothingIsSentUntilTheOperatorHasRedoneWhatTheBackupLacks() throws Exception {
        Path data = folder.resolve("data");
        Path backup = folder.resolve("backup.zip");
        Gateway.write(folder, "routes/router.yaml", ROUTER);
        Gateway.write(folder, "routes/handlers/erp.yaml", HANDLER.formatted("erp"));
        Instant madeAt;
        String eventId;
        try (EmbeddedPostgres server = new EmbeddedPostgres(data, 0)) {
            PlainLogin.admit(JdbcClient.create(
                    new DriverManagerDataSource(server.getJdbcUrl(), server.getUsername(), server.getPassword())));
            try (Gateway gateway = start(server, false)) {
                leaveWork(gateway);
                madeAt = BackUp.run(data, backup).madeAt();
            }
            eventId = decideAfterAPausedStart(server);
        }

        Restore.run(backup, data, true);

        try (EmbeddedPostgres server = new EmbeddedPostgres(data, 0);
                Gateway restored = start(server, false)) {
            Api api = Api.admin(restored.managementUrl(""));
            restored.register("exchange", "since", ORDER);
            restored.push(success("since", "100.00"), success("amended", "200.00"), success("cancelled", "100.00"));
            new Continuity(restored).awaitTwoChecks();

            assertShowsThatItHasStopped(api, madeAt);
            assertThat(restored.count("inbox")).isEqualTo(3);
            assertThat(restored.views().deliveries("dismissed"))
                    .map(delivery -> delivery.state() + " " + delivery.attempts())
                    .containsExactly("PENDING 0");

            decide(restored);
            resume(api, madeAt);

            Recorder recorder = restored.recorder();
            assertThat(recorder.await("erp", "owed", 1).get(0).eventId()).isEqualTo(eventId);
            restored.awaitDeliveries("since", "erp DELIVERED");
            restored.awaitDeliveries("amended", "erp DELIVERED");
            restored.awaitOutcomes("cancelled", "HELD UNREGISTERED");
            assertThat(recorder.calls("erp", "dismissed")).isEmpty();
            assertThat(recorder.calls("erp", "erased")).isEmpty();
            assertThat(restored.sql()
                            .sql("SELECT convert_from(body, 'UTF8') FROM gateway.payload")
                            .query(String.class)
                            .list())
                    .isNotEmpty()
                    .noneMatch(body -> body.contains("erased"));
        }
    }

    /** To the gateway this is an ordinary start, as one on a plain copy of the files is. Returns the owed eventId. */
    private String decideAfterAPausedStart(EmbeddedPostgres server) throws Exception {
        Gateway.write(folder, "routes/handlers/added.yaml", HANDLER.formatted("added"));
        try (Gateway gateway = start(server, true)) {
            Api api = Api.admin(gateway.managementUrl(""));
            assertThat(Continuity.shown(api)).isEmpty();
            assertThat(Api.each(api.read("/api/handlers").path("items"), "paused"))
                    .containsOnly("true");
            assertThat(Api.each(api.read("/api/audit?actor=gateway").path("items"), "subject"))
                    .contains("handler added", "handler erp");

            decide(gateway);
            api.post("/api/handlers/erp/resume", WHY).is(200);
            // Starting a route does not pause the handlers again.
            gateway.bean(CamelContext.class).getRouteController().stopRoute("added");
            gateway.bean(CamelContext.class).getRouteController().startRoute("added");
            gateway.push(success("amended", "200.00"));
            gateway.awaitDeliveries("amended", "erp DELIVERED");
            return gateway.recorder().await("erp", "owed", 1).get(0).eventId();
        }
    }

    private static void assertShowsThatItHasStopped(Api api, Instant madeAt) {
        JsonNode condition = Continuity.shown(api).orElseThrow();
        assertThat(condition.path("severity").asString()).isEqualTo("CRITICAL");
        assertThat(condition.path("text").asString()).contains("incomplete from " + madeAt, "restored from a backup");
        assertThat(Continuity.shown(api, "Accept-Language", "zh-CN")
                        .orElseThrow()
                        .path("text")
                        .asString())
                .isEqualTo("自 " + madeAt + " 起的记录可能不完整，因此已停止核对、查询和投递。数据库是从备份恢复的");
        assertThat(Api.each(api.read("/api/deliveries?state=PENDING").path("items"), "blockedBy"))
                .hasSize(3)
                .allMatch(cause -> cause.contains("until an operator resumes"));
    }

    private static void resume(Api api, Instant madeAt) {
        api.post("/api/resume", "{}").isProblem(422, "Say why");
        assertThat(api.post("/api/resume", WHY).is(200).path("resumed").asBoolean())
                .isTrue();
        assertThat(api.post("/api/resume", WHY).is(200).path("resumed").asBoolean())
                .isFalse();
        assertThat(api.read("/api/audit?action=resume").path("items"))
                .singleElement()
                .satisfies(entry -> {
                    assertThat(entry.path("actor").asString()).isEqualTo("admin");
                    assertThat(entry.path("reason").asString()).isEqualTo("For a test");
                    assertThat(entry.path("subject").asString()).endsWith("incomplete from " + madeAt);
                });
        Gateway.await().until(() -> Continuity.shown(api).isEmpty());
    }

    private Gateway start(EmbeddedPostgres server, boolean paused) {
        return Gateway.start(
                new TestPostgres(server.getJdbcUrl()),
                folder,
                PlainLogin.USERNAME_SETTING,
                PlainLogin.PASSWORD_SETTING,
                "gateway.start.paused=" + paused,
                "gateway.signals.every=100ms",
                "gateway.kinds.exchange.event-types=TEST_EXCHANGE");
    }

    private static Push success(String orderNo, String amount) {
        return Push.exchange(orderNo, "SUCCESS", amount, "USD");
    }

    /** The deliveries are due and their handler is not paused, so an ordinary start would send them. */
    private static void leaveWork(Gateway gateway) throws Exception {
        gateway.bean(CamelContext.class).getRouteController().stopRoute("erp");
        for (String orderNo : List.of("owed", "dismissed", "erased")) {
            gateway.register("exchange", orderNo, ORDER);
            gateway.push(success(orderNo, "100.00"));
            gateway.awaitDeliveries(orderNo, "erp PENDING");
        }
        gateway.register("exchange", "amended", ORDER);
        gateway.register("exchange", "cancelled", ORDER);
    }

    private static void decide(Gateway gateway) {
        Api api = Api.admin(gateway.managementUrl(""));
        api.post("/api/orders/exchange/cancelled/cancel", WHY).is(200);
        api.post(
                        "/api/orders/exchange/amended/amend",
                        "{\"reason\": \"A typing mistake\", \"fields\": %s}".formatted(ORDER.replace("100", "200")))
                .is(200);
        for (String orderNo : List.of("dismissed", "erased")) {
            api.post("/api/deliveries/" + gateway.views().deliveryId(orderNo, 0) + "/dismiss", WHY)
                    .is(200);
        }
        api.post("/api/orders/exchange/erased/erase", WHY).is(200);
    }
}
