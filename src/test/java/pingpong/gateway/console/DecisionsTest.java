package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;

import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Gateway;
import tools.jackson.databind.JsonNode;

/** A person decides on what they were shown, and the role register decides nothing. */
class DecisionsTest extends TransferCalls {
    private static final String HELD = "HELD MISMATCH";

    private final String other = Gateway.orderNo();
    private Instant from;

    @BeforeEach
    void beginAPeriodOfItsOwn() {
        from = gateway.clock().instant();
    }

    private JsonNode releaseAll(String heldAs, String more) {
        return admin.post(
                        "/api/notifications/release",
                        "{\"heldAs\": \"%s\", \"eventType\": \"TEST_TRANSFER\", \"from\": \"%s\", \"reason\": \"r\"%s}"
                                .formatted(heldAs, from, more))
                .is(200);
    }

    @Test
    void aReleaseOfUnregisteredDoesNotWaiveAMismatch() throws Exception {
        push(orderNo, "SUCCESS", "100.00");
        push(other, "SUCCESS", "100.00");
        assertOutcomes(other, "HELD UNREGISTERED");

        whileJudgingIsPaused(() -> {
            register(orderNo, "1000.00");
            releaseAll("UNREGISTERED", "");
        });

        assertOutcomes(orderNo, HELD);
        assertOutcomes(other, "ROUTED");
        assertThat(reader.read(notification(orderNo, 0)).path("waived")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", \"asOf\": \"%s\"", ", \"to\": \"%s\""})
    void aBulkActionTakesOnlyWhatItsDryRunCountedAndOnlyUnchanged(String confirming) {
        String cancelled = Gateway.orderNo();
        String changed = Gateway.orderNo();
        register(cancelled, "100.00");
        admin.post(orderPath("transfer", cancelled) + "/cancel", WHY).is(200);
        push(orderNo, "SUCCESS", "100.00");
        push(changed, "SUCCESS", "100.00");
        assertOutcomes(changed, "HELD UNREGISTERED");
        JsonNode counted = releaseAll("UNREGISTERED", ", \"dryRun\": true");

        push(cancelled, "SUCCESS", "100.00");
        register(changed, "5.00");
        assertOutcomes(cancelled, "HELD UNREGISTERED");
        JsonNode done = releaseAll(
                "UNREGISTERED", confirming.formatted(counted.path("asOf").asString()));

        assertThat(counted.path("count").asInt()).isEqualTo(2);
        assertThat(done.path("count").asInt()).isEqualTo(1);
        assertThat(done.path("leftOut").toString()).contains(changed, "CHANGED");
        assertOutcomes(orderNo, "ROUTED");
        assertOutcomes(cancelled, "HELD UNREGISTERED");
        assertOutcomes(changed, HELD);
    }

    @Test
    void aDryRunThatIsNotKnownIsRefused() {
        admin.post(
                        "/api/notifications/dismiss",
                        "{\"heldAs\": \"MISMATCH\", \"asOf\": \"2020-01-01\", \"reason\": \"r\"}")
                .isProblem(409, "count again");
    }

    @Test
    void anOrderWhoseHoldsDisagreeIsLeftOutOfABulkRelease() {
        register(orderNo, "100");
        push(orderNo, "SUCCESS", "900");
        answer(orderNo, "SUCCESS", "101");
        assertOutcomes(orderNo, HELD, HELD);

        JsonNode done = releaseAll("MISMATCH", "");

        assertThat(done.path("count").asInt()).isZero();
        assertThat(each(done.path("leftOut"), "cause")).containsExactly("HOLDS_DISAGREE", "HOLDS_DISAGREE");
        assertOutcomes(orderNo, HELD, HELD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"amendment", "another amount", "cancellation"})
    void aReleaseLapsesIfTheOrderChangesBeforeItIsJudged(String change) throws Exception {
        register(orderNo, "1000");
        push(orderNo, "SUCCESS", "999");
        assertOutcomes(orderNo, HELD);

        whileJudgingIsPaused(() -> {
            admin.post(notification(orderNo, 0) + "/release", WHY).is(202);
            switch (change) {
                case "amendment" ->
                    admin.post(transfer + "/amend", amendment("5.00")).is(200);
                case "cancellation" -> admin.post(transfer + "/cancel", WHY).is(200);
                default -> answer(orderNo, "SUCCESS", "998");
            }
        });

        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsOnly(HELD);
        assertThat(each(reader.read(transfer).path("timeline"), "state")).contains("LAPSED");
    }

    @Test
    void aTrueResultGoesBeforeAReleasedOneThatWaitsWithIt() throws Exception {
        register(orderNo, "1000");
        push(orderNo, "SUCCESS", "999");
        assertOutcomes(orderNo, HELD);

        whileJudgingIsPaused(() -> {
            admin.post(notification(orderNo, 0) + "/release", WHY).is(202);
            push(orderNo, "SUCCESS", "1000");
        });

        assertOutcomes(orderNo, HELD, "ROUTED");
    }

    @Test
    void anOutdatedVersionIsRefusedAndChangesNothing() {
        register(orderNo, "1000");
        push(orderNo, "SUCCESS", "999");
        assertOutcomes(orderNo, HELD);
        String held = notification(orderNo, 0);
        String seen = reader.get(transfer).header("ETag");
        assertThat(reader.get(held).header("ETag")).isEqualTo(seen).matches("\"\\w+\"");

        admin.post(transfer + "/amend", amendment("2000"), "If-Match", seen).is(200);

        admin.post(transfer + "/amend", amendment("999"), "If-Match", seen).isProblem(412, "has changed");
        admin.post(transfer + "/cancel", WHY, "If-Match", seen).isProblem(412, "has changed");
        admin.post(held + "/release", WHY, "If-Match", seen).isProblem(412, "has changed");
        assertOutcomes(orderNo, HELD);
        admin.post(held + "/release", WHY, "If-Match", "W/" + reader.get(held).header("ETag"))
                .is(202);
        assertOutcomes(orderNo, "ROUTED");
    }

    @Test
    void theVersionNeverMakesAnOrdersPageLookUnchanged() {
        register(orderNo, "1000");

        assertThat(reader.call(
                                "GET",
                                transfer,
                                new byte[0],
                                "If-None-Match",
                                reader.get(transfer).header("ETag"))
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theRoleRegisterCannotFitAnOrderToAPushThatHasArrived(boolean byAmending) throws Exception {
        register(orderNo, "1000");

        whileJudgingIsPaused(() -> {
            push(orderNo, "SUCCESS", "100");
            if (byAmending) {
                orderService.post(transfer + "/amend", amendment("100")).is(200);
            } else {
                orderService.post(transfer + "/cancel", WHY).is(200);
                register(orderNo, "100");
            }
        });
        assertOutcomes(orderNo, HELD);

        push(orderNo, "SUCCESS", "100.0");
        assertOutcomes(orderNo, HELD, HELD);
    }

    @Test
    void theRoleRegisterMayAmendBeforeThePushArrives() {
        register(orderNo, "1000");
        orderService.post(transfer + "/amend", amendment("100")).is(200);
        push(orderNo, "SUCCESS", "100");

        assertOutcomes(orderNo, "ROUTED");
    }

    @Test
    void theRoleRegisterCannotSettleADisputedOrderByAStatus() {
        register(orderNo, "1000");
        push(orderNo, "SUCCESS", "100");
        assertOutcomes(orderNo, HELD);

        orderService
                .put(transfer, transferOf("1000").replace("}}", "}, \"status\": \"SUCCESS\"}"))
                .isProblem(403, "role operate");
        JsonNode imported = orderService
                .post(
                        "/api/orders/import?kind=transfer",
                        "orderNo,client_id,currency,amount,status\n" + orderNo + ",c1,USD,1000,SUCCESS\n",
                        "Content-Type",
                        "text/csv")
                .is(200);

        assertThat(imported.at("/errors/0/error").asString()).contains("role operate");
        push(orderNo, "SUCCESS", "1000");
        assertOutcomes(orderNo, HELD, "ROUTED");
    }

    @Test
    void anOperatorCorrectsOrWithdrawsAWrongImport() {
        orderService
                .put(transfer, transferOf("10").replace("}}", "}, \"status\": \"SUCCESS\"}"))
                .is(201);
        push(orderNo, "SUCCESS", "1000");
        assertOutcomes(orderNo, HELD);
        orderService.post(transfer + "/amend", amendment("1000")).isProblem(409, "role operate");

        admin.post(transfer + "/amend", amendment("1000")).is(200);
        assertOutcomes(orderNo, "DUPLICATE");

        admin.post(transfer + "/cancel", WHY).is(200);
        assertOutcomes(orderNo, "HELD UNREGISTERED");
        admin.put(transfer, transferOf("1000")).is(201);
        assertOutcomes(orderNo, "ROUTED");
        assertThat(each(reader.read("/api/audit?orderNo=" + orderNo).path("items"), "action"))
                .contains("amend", "withdraw", "cancel");
        assertThat(each(reader.read(transfer).path("timeline"), "state"))
                .contains("IMPORTED", "AMENDED", "WITHDRAWN", "CANCELLED");
    }

    @Test
    void aReleaseStaysOnRecordAfterALateRegistrationAReplayAndErasure() {
        push(orderNo, "SUCCESS", "100");
        assertOutcomes(orderNo, "HELD UNREGISTERED");
        admin.post(notification(orderNo, 0) + "/release", WHY).is(202);
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        Instant endOfMonth = gateway.clock().instant();

        register(orderNo, "100");
        admin.post("/api/deliveries/" + gateway.views().deliveryId(orderNo, 0) + "/replay", WHY)
                .is(200);
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        admin.post(transfer + "/erase", WHY).is(200);

        JsonNode story = reader.read(transfer);
        assertThat(story.at("/results/0/released").asBoolean()).isTrue();
        assertThat(each(story.path("timeline"), "state")).containsSubsequence("ENDED", "DELIVERED", "DELIVERED");
        assertThat(reader.get("/api/reconciliation.csv?from=" + from + "&to=" + endOfMonth)
                        .http()
                        .body())
                .contains(orderNo, "RELEASED_UNREGISTERED");
    }
}
