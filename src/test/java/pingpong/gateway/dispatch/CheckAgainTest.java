package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.receive.inbox.Payloads;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;
import tools.jackson.databind.JsonNode;

/** A wrong catalogue has listed results as interim. It is fixed, and an operator has them checked again. */
class CheckAgainTest {
    private static Gateway gateway;
    private static Api admin;
    private static Instant bulkFrom;

    @BeforeAll
    static void readByAWrongCatalogueAndRestart(@TempDir Path folder) {
        Gateway.write(folder, "routes/all.yaml", """
                - route:
                    id: router
                    from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
                - route:
                    id: erp
                    from: {uri: "handler:erp", steps: [{process: {ref: recorder}}]}
                """);
        TestPostgres database = TestPostgres.create();
        try (Gateway wrong = start(database, folder, "interim=OPEN,PAID,VOID,RETURNED", "results=SENT")) {
            wrong.push(push("one", "OPEN"), push("one", "PAID"), push("paused", "PAID"), push("purged", "PAID"));
            wrong.push(push("stale", "OPEN"), push("stale", "SENT"), push("stale", "RETURNED"));
            wrong.push(push("rivals", "PAID"), push("rivals", "VOID"), push("answered", "PAID"));
            wrong.bean(Inbox.class)
                    .addAnswer(
                            new OrderKey("bill", "answered"),
                            "{\"data\":{\"id\":\"answered\",\"status\":\"VOID\"}}".getBytes(UTF_8));
            bulkFrom = wrong.clock().instant();
            wrong.push(push("bulk", "PAID"), push("bulk", "PAID"), push("bulk-open", "OPEN"));
            wrong.awaitEmptyInbox();
        }
        gateway = start(database, folder, "interim=OPEN", "results=SENT,PAID,VOID,RETURNED", "follows.RETURNED=SENT");
        admin = Api.admin(gateway.managementUrl(""));
    }

    private static Gateway start(TestPostgres database, Path folder, String... statuses) {
        return Gateway.start(
                database,
                folder,
                List.of(
                                List.of("event-types=BILL", "order-no=id", "status=status", "unregistered=deliver"),
                                List.of(statuses))
                        .stream()
                        .flatMap(List::stream)
                        .map(setting -> "gateway.kinds.bill." + setting)
                        .toArray(String[]::new));
    }

    @AfterAll
    static void stop() {
        gateway.close();
    }

    private static Push push(String orderNo, String status) {
        return Push.of("BILL", "{\"id\":\"%s\",\"status\":\"%s\"}".formatted(orderNo, status));
    }

    private static Api.Answer retry(String orderNo, int index) {
        return admin.post("/api/notifications/" + gateway.views().notificationId(orderNo, index) + "/retry", WHY);
    }

    @Test
    void anInterimResultIsDeliveredOnce() {
        retry("one", 1).is(202);

        gateway.awaitOutcomes("one", "INTERIM", "ROUTED");
        gateway.awaitDeliveries("one", "erp DELIVERED");
        retry("one", 1).isProblem(409, "not held");
        assertThat(admin.read("/api/audit?orderNo=one").at("/items/0/action").asString())
                .isEqualTo("retry");
    }

    @Test
    void aStaleResultIsDeliveredAndWhatIsTrulyInterimStaysAsItWas() {
        retry("stale", 0).is(202);

        gateway.awaitOutcomes("stale", "INTERIM", "ROUTED", "ROUTED");
        assertThat(admin.read("/api/orders/bill/stale").path("status").asString())
                .isEqualTo("RETURNED");
    }

    @Test
    void whatContradictsItIsCheckedWithIt() {
        retry("rivals", 0).is(202);
        retry("answered", 0).is(202);

        gateway.awaitOutcomes("rivals", "HELD CONFLICT", "HELD CONFLICT");
        gateway.awaitOutcomes("answered", "HELD CONFLICT", "ROUTED");
    }

    @Test
    void itWaitsInViewWhileJudgingIsStopped() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            retry("paused", 0).is(202);
            gateway.bean(NotificationsOfOrder.class).holdAllForLookup(DispatchMessages.LOOKUP_ROUTE_MISSING.with());
            assertThat(gateway.outcomes("paused")).containsExactly("PENDING");
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitOutcomes("paused", "ROUTED");
    }

    @Test
    void oneWithoutItsPayloadIsRefused() {
        gateway.bean(Payloads.class).remove(gateway.views().notificationIds("purged"));

        retry("purged", 0).isProblem(409, "purged");
    }

    @Test
    void manyAreCheckedAgainAtOnce() {
        String choice = "{\"outcome\": \"INTERIM\", \"from\": \"" + bulkFrom + "\", \"reason\": \"r\"";
        JsonNode counted = admin.post("/api/notifications/retry", choice + ", \"dryRun\": true}")
                .is(200);

        JsonNode done = admin.post("/api/notifications/retry", choice + ", \"asOf\": " + counted.path("asOf") + "}")
                .is(200);

        assertThat(done.path("count").asInt()).isEqualTo(3);
        gateway.awaitOutcomes("bulk", "ROUTED", "DUPLICATE");
        assertThat(gateway.outcomes("bulk-open")).containsExactly("INTERIM");
        admin.post("/api/notifications/retry", choice + ", \"heldAs\": \"MISMATCH\"}")
                .isProblem(422, "heldAs");
    }
}
