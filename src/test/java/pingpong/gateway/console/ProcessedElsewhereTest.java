package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A registration with a status says that another receiver has processed that result. */
class ProcessedElsewhereTest extends ApiCalls {
    private static final String APPROVED = "{\"fields\": {\"amount\": \"5\"}, \"status\": \"APPROVED\"}";

    private final String review = Api.orderPath("review", orderNo);
    private final String ledger = "orderNo,amount,status\n" + orderNo + ",5,APPROVED\n";

    @AfterEach
    void resume() {
        for (String handler : List.of("payments", "customers")) {
            admin.post("/api/handlers/" + handler + "/resume", WHY).is(200);
        }
    }

    private void push(String status) {
        gateway.push(
                Push.of("TEST_REVIEW", "{\"id\":\"%s\",\"status\":\"%s\",\"amount\":5}".formatted(orderNo, status)));
    }

    private void queueWhilePaused() {
        admin.post("/api/handlers/payments/pause", WHY).is(200);
        gateway.register("review", orderNo, "{\"amount\": \"5\"}");
        push("APPROVED");
        gateway.awaitDeliveries(orderNo, "payments PENDING");
    }

    private static Api.Answer send(Api caller, String query, String type, String file) {
        return caller.post("/api/orders/import?" + UriUtils.encodeQuery(query, UTF_8), file, "Content-Type", type);
    }

    private static JsonNode csv(Api caller, String query, String file) {
        return send(caller, query, "text/csv", file).is(200);
    }

    private static List<Integer> counts(JsonNode summary) {
        return List.of("settled", "unchanged", "dismissed", "inFlight").stream()
                .map(name -> summary.path(name).asInt(-1))
                .toList();
    }

    private List<String> audit() {
        return reader.read("/api/audit?orderNo=" + orderNo)
                .path("items")
                .valueStream()
                .map(entry -> String.join(
                        " ",
                        entry.path("actor").asString(),
                        entry.path("action").asString(),
                        entry.path("subject").asString()))
                .toList();
    }

    @Test
    void aLedgerDismissesTheUnsentDeliveriesOfItsResultsAndOfNoOther() {
        queueWhilePaused();
        push("REFUNDED");
        gateway.awaitDeliveries(orderNo, "payments PENDING", "payments PENDING");
        String twice = ledger + orderNo + ",5,APPROVED\n";

        JsonNode rehearsed = csv(admin, "kind=review&dryRun=true", twice);
        gateway.awaitDeliveries(orderNo, "payments PENDING", "payments PENDING");
        JsonNode imported = csv(admin, "kind=review", twice);
        resume();

        assertThat(counts(imported)).containsExactly(1, 1, 1, 0);
        assertThat(rehearsed).isEqualTo(((ObjectNode) imported).put("dryRun", true));
        gateway.awaitDeliveries(orderNo, "payments DISMISSED", "payments DELIVERED");
        assertThat(recorder.calls("payments", orderNo))
                .extracting(Recorder.Call::status)
                .containsExactly("REFUNDED");
        assertThat(audit()).singleElement().asString().matches("admin dismiss delivery .* processed elsewhere");
    }

    @Test
    void theRoleRegisterIsRefusedUntilNothingIsUnsent() {
        queueWhilePaused();

        assertThat(csv(orderService, "kind=review", ledger)
                        .at("/errors/0/error")
                        .asString())
                .contains("role operate");
        orderService.put(review, APPROVED).isProblem(403, "role operate");

        resume();
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        orderService.put(review, APPROVED).is(200);
    }

    @Test
    void aDeadDeliveryOfAnUnregisteredOrderIsDismissedToo() {
        recorder.fail("payments", orderNo, new PermanentFailure("Closed"));
        push("APPROVED");
        gateway.awaitDeliveries(orderNo, "payments DEAD");

        admin.put(review, APPROVED).is(201);

        gateway.awaitDeliveries(orderNo, "payments DISMISSED");
    }

    @Test
    void aReplayOfWhatWasDeliveredIsLeftAlone() {
        push("APPROVED");
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        admin.post("/api/handlers/payments/pause", WHY).is(200);
        admin.post("/api/deliveries/" + gateway.views().deliveryId(orderNo, 0) + "/replay", WHY)
                .is(200);

        assertThat(counts(csv(admin, "kind=review", ledger))).containsExactly(0, 0, 0, 0);

        gateway.awaitDeliveries(orderNo, "payments PENDING");
    }

    @ParameterizedTest
    @CsvSource({"true, DELIVERED", "false, DISMISSED"})
    void anAttemptInFlightIsCountedApartAndIsNotTriedAgain(boolean accepted, String state) {
        Semaphore permit = new Semaphore(0);
        recorder.arrange("payments", orderNo, exchange -> {
            permit.acquire();
            exchange.setException(accepted ? null : new IllegalStateException("Busy"));
        });
        gateway.register("review", orderNo, "{\"amount\": \"5\"}");
        push("APPROVED");
        recorder.await("payments", orderNo, 1);

        JsonNode imported = csv(admin, "kind=review", ledger);
        permit.release(100);

        assertThat(counts(imported)).containsExactly(1, 0, 0, 1);
        Gateway.await()
                .until(() -> gateway.ofDeliveries(orderNo, "leased_until IS NULL", Boolean.class)
                        .get(0));
        gateway.awaitDeliveries(orderNo, "payments " + state);
        assertThat(recorder.calls("payments", orderNo)).hasSize(1);
    }

    @Test
    void ofSeveralResultsWithOneStatusARowMustNameOne() {
        admin.post("/api/handlers/customers/pause", WHY).is(200);
        gateway.push(Push.kyc(orderNo, "APPROVED", 1705399380123L), Push.kyc(orderNo, "APPROVED", 1705399390123L));
        gateway.awaitDeliveries(orderNo, "customers PENDING", "customers PENDING");
        String file = "client_id,status,finished\n" + orderNo + ",APPROVED,";

        assertThat(csv(admin, "kind=kyc", file).at("/errors/0/error").asString())
                .contains("finished");
        csv(admin, "kind=kyc", file + "1705399380123");

        gateway.awaitDeliveries(orderNo, "customers DISMISSED", "customers PENDING");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStatusForANewOrderIsAudited(boolean byImport) {
        if (byImport) {
            csv(orderService, "kind=review", ledger);
        } else {
            orderService.put(review, APPROVED).is(201);
        }
        orderService.put(review, APPROVED).is(200);

        assertThat(audit())
                .singleElement()
                .asString()
                .contains("orders")
                .endsWith(" settle order review/" + orderNo + " as APPROVED, processed elsewhere");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWithdrawalSaysWhenThePushCannotBeRecovered(boolean resent) {
        orderService.put(review, APPROVED).is(201);
        push("APPROVED");
        gateway.awaitOutcomes(orderNo, "DUPLICATE");
        admin.post(review + "/erase", WHY).is(200);
        if (resent) {
            // An erased order keeps no payload of a repeat.
            push("APPROVED");
            gateway.awaitOutcomes(orderNo, "DUPLICATE", "DUPLICATE");
        }

        assertThat(admin.post(review + "/cancel", WHY).is(200).path("warning").asString(""))
                .contains("APPROVED", "cannot be checked again");
        assertThat(audit()).anyMatch(entry -> entry.contains("cannot be checked again"));
    }

    @Test
    void aWithdrawalThatRecoversThePushGivesNoWarning() {
        orderService.put(review, APPROVED).is(201);
        push("APPROVED");
        gateway.awaitOutcomes(orderNo, "DUPLICATE");

        assertThat(admin.post(review + "/cancel", WHY).is(200).hasNonNull("warning"))
                .isFalse();

        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"状态", "Order State", "pay_status"})
    void aStatusColumnIsLeftOutOnlyByItsName(String heading) {
        String file = "orderNo,amount,%s\n%s,5,paid\n".formatted(heading, orderNo);
        String line = "{\"orderNo\": \"%s\", \"amount\": 5, \"%s\": \"paid\"}".formatted(orderNo, heading);

        send(orderService, "kind=review&ignore=*", "text/csv", file).isProblem(422, "map=" + heading + ":status");
        assertThat(each(
                        send(orderService, "kind=review&ignore=*", "application/x-ndjson", line)
                                .is(200)
                                .path("errors"),
                        "row"))
                .containsExactly("1");

        assertThat(csv(orderService, "kind=review&ignore=*&ignore=" + heading, file)
                        .path("created")
                        .asInt())
                .isOne();
        assertThat(csv(
                                orderService,
                                "kind=review&ignore=*",
                                file.replace("\n", ",status\n").replace("paid,status", "paid,APPROVED"))
                        .path("settled")
                        .asInt())
                .isOne();
    }
}
