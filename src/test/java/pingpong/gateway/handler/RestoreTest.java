package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Recorder;
import pingpong.gateway.testing.TestPostgres;

/** Follows "Restore" in docs/runbook.md. */
class RestoreTest {
    private static final String ROUTER = """
            - from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
            """;
    private static final String HANDLER = """
            - route:
                id: %1$s
                from: {uri: "handler:%1$s", steps: [{process: {ref: recorder}}]}
            """;
    private static final String ORDER = "{\"client_id\": \"c1\", \"sell_amount\": \"100.00\"}";

    @TempDir
    Path folder;

    @Test
    void nothingIsSentUntilTheOperatorHasRedoneWhatTheBackupLacks() throws Exception {
        TestPostgres original = TestPostgres.create();
        Gateway.write(folder, "routes/router.yaml", ROUTER);
        Gateway.write(folder, "routes/handlers/erp.yaml", HANDLER.formatted("erp"));
        try (Gateway gateway = start(original)) {
            leaveWork(gateway);
        }
        TestPostgres backup = original.copy();

        String eventId;
        try (Gateway gateway = start(original, "gateway.start.paused=true")) {
            decide(gateway);
            Api.admin(gateway.managementUrl(""))
                    .post("/api/handlers/erp/resume", WHY)
                    .is(200);

            eventId = gateway.recorder().await("erp", "owed", 1).get(0).eventId();
        }

        Gateway.write(folder, "routes/handlers/added.yaml", HANDLER.formatted("added"));
        try (Gateway restored = start(backup, "gateway.start.paused=true")) {
            Api api = Api.admin(restored.managementUrl(""));
            restored.push(account("since", "SUCCESS"));
            restored.awaitDeliveries("since", "erp PENDING");
            assertThat(Api.each(api.read("/api/handlers").path("items"), "paused"))
                    .containsOnly("true");
            assertThat(Api.each(api.read("/api/audit?actor=gateway").path("items"), "subject"))
                    .contains("handler added", "handler erp");
            assertThat(restored.ofDeliveries("dismissed", "concat_ws(' ', state, attempts)", String.class))
                    .containsExactly("PENDING 0");

            decide(restored);
            api.post("/api/handlers/erp/resume", WHY).is(200);
            // Starting a route does not pause the handlers again.
            restored.bean(CamelContext.class).getRouteController().stopRoute("added");
            restored.bean(CamelContext.class).getRouteController().startRoute("added");
            restored.push(
                    exchange("amended", "SUCCESS", "200.00", "USD"), exchange("cancelled", "SUCCESS", "100.00", "USD"));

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

    private Gateway start(TestPostgres database, String... settings) {
        return Gateway.start(
                database,
                folder,
                Stream.concat(Stream.of(settings), Stream.of("gateway.kinds.exchange.event-types=TEST_EXCHANGE"))
                        .toArray(String[]::new));
    }

    /** The deliveries are due and their handler is not paused, so the next start sends them unless it is told not to. */
    private static void leaveWork(Gateway gateway) throws Exception {
        gateway.bean(CamelContext.class).getRouteController().stopRoute("erp");
        for (String orderNo : List.of("owed", "dismissed", "erased")) {
            gateway.push(account(orderNo, "SUCCESS"));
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
            api.post(
                            "/api/deliveries/"
                                    + gateway.ofDeliveries(orderNo, "id", Long.class)
                                            .get(0) + "/dismiss",
                            WHY)
                    .is(200);
        }
        api.post("/api/orders/va-application/erased/erase", WHY).is(200);
    }
}
