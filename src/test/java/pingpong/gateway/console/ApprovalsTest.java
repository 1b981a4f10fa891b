package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.Registrations;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/** The kind payout has approval: required. */
class ApprovalsTest extends TransferCalls {
    private final String payout = Api.orderPath("payout", orderNo);
    private Api boss;

    @BeforeEach
    void findBoss() {
        boss = nobody.as("boss", "boss-password");
    }

    @AfterEach
    void leaveNothingWaiting() {
        each(reader.read("/api/approvals?state=WAITING").path("items"), "id")
                .forEach(
                        id -> boss.post("/api/approvals/" + id + "/reject", WHY).is(200));
    }

    private static String of(String amount) {
        return "{\"fields\": {\"amount\": \"%s\"}}".formatted(amount);
    }

    private static String to(String amount) {
        return "{\"fields\": {\"amount\": \"%s\"}, \"reason\": \"r\"}".formatted(amount);
    }

    private void pushPayout(String number, String amount) {
        gateway.push(Push.of(
                "TEST_PAYOUT",
                "{\"id\":\"%s\",\"status\":\"SUCCESS\",\"amount\":\"%s\",\"iban\":\"DE-%1$s\"}"
                        .formatted(number, amount)));
    }

    /** Registers 1000, pushes 100, and returns the hold's address. */
    private String held(String number) {
        orderService.put(Api.orderPath("payout", number), of("1000")).is(201);
        pushPayout(number, "100");
        gateway.awaitOutcomes(number, "HELD MISMATCH");
        return notification(number, 0);
    }

    private static String waiting(Api.Answer answer) {
        return "/api/approvals/" + answer.is(202).required("approvalId").stringValue();
    }

    private String state(String approval) {
        return reader.read(approval).path("state").asString();
    }

    @Test
    void aReleaseWaitsForAnotherPersonWhoSeesWhatTheFirstSaw() {
        String hold = held(orderNo);

        String approval = waiting(admin.post(hold + "/release", WHY));

        assertThat(waiting(admin.post(hold + "/release", WHY))).isEqualTo(approval);
        admin.post(approval + "/approve", WHY).isProblem(403, "another person");
        reader.post(approval + "/approve", WHY).is(403);
        admin.post(hold + "/retry", WHY).is(202);
        assertOutcomes(orderNo, "HELD MISMATCH");
        assertThat(boss.read(approval).at("/shown/holds/0/differences"))
                .isEqualTo(admin.read(hold).path("differences"))
                .isNotEmpty();

        assertThat(boss.post(approval + "/approve", WHY)
                        .is(200)
                        .path("decidedBy")
                        .asString())
                .isEqualTo("boss");

        assertThat(delivered(orderNo).path("released").asBoolean()).isTrue();
        assertThat(reader.read("/api/audit?orderNo=" + orderNo)
                        .path("items")
                        .valueStream()
                        .map(entry -> entry.path("actor").asString() + " "
                                + entry.path("action").asString()))
                .containsExactlyInAnyOrder("admin request", "admin retry", "boss approve", "admin release");
        boss.post(approval + "/approve", WHY).isProblem(409, "already been approved");
    }

    @Test
    void anAmendmentThatCouldResolveAHoldWaitsAndOneWithNothingHeldDoesNot() {
        orderService.put(payout, of("999")).is(201);
        admin.post(payout + "/amend", to("1000")).is(200);
        pushPayout(orderNo, "100");
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");

        String approval = waiting(admin.post(payout + "/amend", to("100")));

        assertThat(reader.read(payout).at("/fields/amount").asString()).isEqualTo("1000");
        assertThat(reader.read(approval).at("/proposal/fields/amount").asString())
                .isEqualTo("100");
        boss.post(approval + "/approve", WHY).is(200);
        assertThat(delivered(orderNo).at("/expected/amount").asString()).isEqualTo("100");
    }

    @Test
    void aRequestLapsesWhenTheOrderChangesOrItsHoldIsDismissed() {
        String hold = held(orderNo);
        String release = waiting(admin.post(hold + "/release", WHY));
        String amendment = waiting(admin.post(payout + "/amend", to("100")));

        pushPayout(orderNo, "5");
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH", "HELD MISMATCH");

        boss.post(release + "/approve", WHY).isProblem(409, "lapsed");
        assertThat(state(amendment)).isEqualTo("LAPSED");
        String again = waiting(admin.post(hold + "/release", WHY));
        admin.post(hold + "/dismiss", WHY).is(200);
        boss.post(again + "/approve", WHY).isProblem(409, "lapsed");
        assertOutcomes(orderNo, "DISMISSED MISMATCH", "HELD MISMATCH");
    }

    @Test
    void aRejectedRequestCannotBeApproved() {
        String approval = waiting(admin.post(held(orderNo) + "/release", WHY));

        awaitAnswer(
                "/api/overview",
                overview -> each(overview.path("conditions"), "name").contains("APPROVAL"));

        boss.post(approval + "/reject", WHY).is(200);

        awaitAnswer(
                "/api/overview",
                overview -> !each(overview.path("conditions"), "name").contains("APPROVAL"));
        boss.post(approval + "/approve", WHY).isProblem(409, "rejected");
        assertOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void aBulkReleaseAsksForEachAndReleasesNone() {
        String other = Gateway.orderNo();
        String filters = "{\"heldAs\": \"MISMATCH\", \"eventType\": \"TEST_PAYOUT\", \"from\": \""
                + gateway.clock().instant() + "\", ";
        held(orderNo);
        held(other);

        assertThat(admin.post("/api/notifications/release", filters + "\"dryRun\": true}")
                        .is(200)
                        .path("awaitingApproval")
                        .asInt())
                .isEqualTo(2);
        assertThat(admin.post("/api/notifications/release", filters + "\"reason\": \"r\"}")
                        .is(200)
                        .path("awaitingApproval")
                        .asInt())
                .isEqualTo(2);

        assertOutcomes(orderNo, "HELD MISMATCH");
        boss.post(
                        "/api/approvals/"
                                + reader.read("/api/approvals?orderNo=" + other)
                                        .at("/items/0/id")
                                        .asString() + "/approve",
                        WHY)
                .is(200);
        gateway.awaitOutcomes(other, "ROUTED");
        assertOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void aBulkReleaseThatIsApprovedDeliversWhatItWouldWithoutApproval() {
        String choice =
                "{\"heldAs\": \"MISMATCH\", \"from\": \"" + gateway.clock().instant() + "\", \"reason\": \"r\"}";
        String push = held(orderNo);
        gateway.bean(Inbox.class)
                .addAnswer(
                        new OrderKey("payout", orderNo),
                        "{\"data\":{\"id\":\"%s\",\"status\":\"SUCCESS\"}}"
                                .formatted(orderNo)
                                .getBytes(UTF_8));
        assertOutcomes(orderNo, "HELD MISMATCH", "HELD MISMATCH");
        assertThat(admin.post("/api/notifications/release", choice)
                        .is(200)
                        .path("awaitingApproval")
                        .asInt())
                .isEqualTo(2);

        JsonNode page = reader.read("/api/approvals?orderNo=" + orderNo).path("items");
        for (String id : each(page, "id")) {
            boss.post("/api/approvals/" + id + "/approve", WHY).is(200);
            gateway.awaitEmptyInbox();
        }

        assertThat(delivered(orderNo).at("/fields/amount").asString()).isEqualTo("100");
        assertOutcomes(orderNo, "ROUTED", "DUPLICATE");
        assertThat(push).endsWith("/" + page.at("/0/notificationId").asString());
        assertThat(page.at("/0/notificationIds")).hasSize(2);
    }

    @Test
    void anOperatorWhoRegistersAnOrderToFitAPushThatIsNotYetCheckedWaits() throws Exception {
        String unrelated = Gateway.orderNo();
        List<String> approval = new ArrayList<>();

        whileJudgingIsPaused(() -> {
            pushPayout(orderNo, "100");
            JsonNode imported = admin.post(
                            "/api/orders/import?kind=payout",
                            "orderNo,amount\n" + orderNo + ",100\n" + unrelated + ",100\n",
                            "Content-Type",
                            "text/csv")
                    .is(200);
            assertThat(imported.at("/errors/0/error").asString("")).contains("approval");
            assertThat(imported.path("created").asInt()).isOne();
            admin.put(Api.orderPath("payout", unrelated + "-2"), of("100")).is(201);
            approval.add(waiting(admin.put(payout, of("100"))));
        });

        assertOutcomes(orderNo, "HELD UNREGISTERED");
        assertThat(boss.read(approval.get(0)).at("/shown/holds/0/fields/amount").asString())
                .isEqualTo("100");
        boss.post(approval.get(0) + "/approve", WHY).is(200);
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unknown", "cancelled", "given a status"})
    void everyRegistrationThatMeetsAnUncheckedPushWaits(String order) throws Exception {
        if (!order.equals("unknown")) {
            orderService.put(payout, of("100")).is(201);
        }
        if (order.equals("cancelled")) {
            orderService.post(payout + "/cancel", WHY).is(200);
        }
        String status = order.equals("given a status") ? "}, \"status\": \"FAILED\"}" : "}}";

        whileJudgingIsPaused(() -> {
            pushPayout(orderNo, "100");
            assertThat(state(waiting(admin.put(payout, of("100").replace("}}", status)))))
                    .isEqualTo("WAITING");
        });

        assertOutcomes(orderNo, order.equals("given a status") ? "ROUTED" : "HELD UNREGISTERED");
    }

    @Test
    void dismissingOrCancellingFirstDoesNotGetRoundIt() {
        String hold = held(orderNo);

        admin.post(hold + "/dismiss", WHY).is(200);
        waiting(admin.post(payout + "/amend", to("100")));
        admin.post(payout + "/cancel", WHY).is(200);
        waiting(admin.put(payout, of("100")));
        orderService.put(payout, of("100")).is(403);
        admin.post(hold + "/retry", WHY).is(202);

        assertOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void neitherAnImportNorTheJavaApiGetsRoundIt() {
        String hold = held(orderNo);
        Attribution by = new Attribution("a program", "r");

        assertThatThrownBy(() -> gateway.holds().release(Long.parseLong(hold.replaceAll("\\D", "")), by))
                .hasMessageContaining("approval");
        assertThatThrownBy(() -> gateway.bean(Registrations.class)
                        .amend(
                                gateway.bean(RegistrationReader.class)
                                        .read("payout", orderNo, Json.EXACT.readTree(of("100"))),
                                by))
                .hasMessageContaining("approval");
        assertThat(admin.post(
                                "/api/orders/import?kind=payout",
                                "orderNo,amount,status\n" + orderNo + ",1000,FAILED\n",
                                "Content-Type",
                                "text/csv")
                        .is(200)
                        .at("/errors/0/error")
                        .asString())
                .contains("approval");

        assertOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void anAmendmentToFitAPushThatIsNotYetCheckedDoesNotGetRoundIt() throws Exception {
        orderService.put(payout, of("1000")).is(201);

        whileJudgingIsPaused(() -> {
            pushPayout(orderNo, "100");
            admin.post(payout + "/amend", to("100")).is(200);
        });

        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");
    }

    @Test
    void anOperatorWhoRegistersAHeldOrderWaitsButTheOrderServiceDoesNot() {
        String other = Gateway.orderNo();
        pushPayout(orderNo, "100");
        pushPayout(other, "100");
        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        gateway.awaitOutcomes(other, "HELD UNREGISTERED");

        String approval = waiting(admin.put(payout, of("100")));
        orderService.put(Api.orderPath("payout", other), of("100")).is(201);

        gateway.awaitOutcomes(other, "ROUTED");
        assertOutcomes(orderNo, "HELD UNREGISTERED");
        boss.post(approval + "/approve", WHY).is(200);
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @Test
    void erasureTakesTheValuesOutOfARequest() {
        String approval = waiting(admin.post(held(orderNo) + "/release", "{\"reason\": \"It is DE-" + orderNo + "\"}"));
        boss.post(approval + "/approve", WHY).is(200);
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        assertThat(reader.read(approval).toString()).contains("DE-" + orderNo);

        admin.post(payout + "/erase", WHY).is(200);

        assertThat(reader.read(approval).toString())
                .contains("APPROVED", "boss")
                .doesNotContain("DE-" + orderNo);
    }
}
