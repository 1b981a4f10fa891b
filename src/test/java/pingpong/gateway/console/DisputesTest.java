package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import tools.jackson.databind.JsonNode;

/** While a field is disputed, nothing is delivered unless it carries that field and agrees, or a person releases it. */
class DisputesTest extends TransferCalls {
    private static final String HELD = "HELD MISMATCH";

    private void dispute() {
        register(orderNo, "1000.00");
        push(orderNo, "SUCCESS", "100.00");
        assertOutcomes(orderNo, HELD);
    }

    private void disputeAndSilentAnswer() {
        dispute();
        answer(orderNo, "SUCCESS", null);
        assertOutcomes(orderNo, HELD, HELD);
    }

    @Test
    void silenceSettlesNothing() {
        disputeAndSilentAnswer();
        push(orderNo, "SUCCESS", null);

        assertOutcomes(orderNo, HELD, HELD, HELD);
        gateway.awaitDeliveries(orderNo);
        JsonNode holds = reader.read("/api/notifications?orderNo=" + orderNo).path("items");
        assertThat(holds)
                .hasSize(3)
                .allSatisfy(hold -> assertThat(hold.at("/disputes/0").toString())
                        .contains("\"field\":\"amount\",\"expected\":\"1000.00\",\"received\":\"100.00\""));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theRightAmountIsDeliveredAndTheWrongPushStaysHeld(boolean pushed) {
        dispute();
        if (pushed) {
            push(orderNo, "SUCCESS", "1000.00");
        } else {
            answer(orderNo, "SUCCESS", "1000.00");
        }

        assertOutcomes(orderNo, HELD, "ROUTED");
        assertThat(delivered(orderNo).at("/fields/amount").asString()).isEqualTo("1000.00");
        admin.post(notification(orderNo, 0) + "/release", WHY).isProblem(409, "already has this result");
    }

    @Test
    void pingPongsOwnFailureIsDelivered() {
        dispute();
        answer(orderNo, "FAILED", null);

        assertOutcomes(orderNo, HELD, "ROUTED");
        assertThat(delivered(orderNo).path("status").asString()).isEqualTo("FAILED");
    }

    @Test
    void aPushedFailureWaitsForTheQuery() {
        dispute();
        push(orderNo, "FAILED", null);
        assertOutcomes(orderNo, HELD, "HELD CONFLICT");

        answer(orderNo, "FAILED", null);

        assertThat(delivered(orderNo).path("status").asString()).isEqualTo("FAILED");
        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsExactlyInAnyOrder(HELD, "ROUTED", "DUPLICATE");
    }

    @Test
    void amendingDeliversThePushAndMakesTheAnswerADuplicate() {
        disputeAndSilentAnswer();
        admin.post(transfer + "/amend", amendment("100.00")).is(200);

        assertOutcomes(orderNo, "ROUTED", "DUPLICATE");
        assertThat(delivered(orderNo).path("released").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0, PUSH", "1, QUERY"})
    void theOneThatIsReleasedIsDelivered(int index, String source) {
        disputeAndSilentAnswer();
        admin.post(notification(orderNo, index) + "/release", WHY).is(202);

        assertThat(delivered(orderNo).path("source").asString()).isEqualTo(source);
        assertThat(delivered(orderNo).path("released").asBoolean()).isTrue();
    }

    @Test
    void dismissingThePushDeliversNothingAndItsResendStaysDismissed() {
        disputeAndSilentAnswer();
        admin.post(notification(orderNo, 0) + "/dismiss", WHY).is(200);
        push(orderNo, "SUCCESS", "100.00");
        admin.post(notification(orderNo, 1) + "/retry", WHY).is(202);
        assertOutcomes(orderNo, "DISMISSED MISMATCH", HELD, "DISMISSED MISMATCH");

        admin.post(notification(orderNo, 1) + "/dismiss", WHY).is(200);
        answer(orderNo, "SUCCESS", null);
        assertOutcomes(orderNo, "DISMISSED MISMATCH", "DISMISSED MISMATCH", "DISMISSED MISMATCH", HELD);
    }

    @Test
    void cancellingKeepsBothHeldAndRegisteringAnewTakesAnOperator() {
        disputeAndSilentAnswer();
        admin.post(transfer + "/cancel", WHY).is(200);

        assertOutcomes(orderNo, HELD, HELD);
        assertThat(reader.read(notification(orderNo, 0)).path("differences").toString())
                .contains("1000.00", "100.00");
        orderService.put(transfer, transferOf("100.00")).isProblem(403, "role operate");
        admin.put(transfer, transferOf("100.00")).is(201);
        assertOutcomes(orderNo, "ROUTED", "DUPLICATE");
    }

    @Test
    void theOrderOfJudgingChangesNothing() throws Exception {
        register(orderNo, "1000.00");
        whileJudgingIsPaused(() -> {
            answer(orderNo, "SUCCESS", null);
            push(orderNo, "SUCCESS", "100.00");
        });

        assertOutcomes(orderNo, HELD, HELD);
    }

    @Test
    void withNoDisputeAnAnswerWithoutTheAmountIsDeliveredAndSaysSo() {
        register(orderNo, "1000.00");
        answer(orderNo, "SUCCESS", null);

        assertThat(delivered(orderNo).path("uncheckedFields")).hasToString("[\"client_id\",\"currency\",\"amount\"]");
        assertThat(delivered(orderNo).at("/expected/amount").asString()).isEqualTo("1000.00");
        push(orderNo, "SUCCESS", "100.00");
        assertOutcomes(orderNo, "ROUTED", HELD);
        assertThat(reader.read(notification(orderNo, 1)).path("detail").asString())
                .contains("already gone out");
    }

    @ParameterizedTest
    @CsvSource({"PROCESSING, 100.00, INTERIM", "SUCCESS, lots, HELD UNREADABLE", "ODD, 100.00, HELD UNREADABLE"})
    void anInterimOrUnreadableAmountDisputesASuccess(String status, String amount, String outcome) {
        register(orderNo, "1000.00");
        push(orderNo, status, amount);
        assertOutcomes(orderNo, outcome);
        answer(orderNo, "SUCCESS", null);

        assertOutcomes(orderNo, outcome, HELD);
    }

    @Test
    void aPushThatHasItsAmountUnderAnotherNameIsHeldAndTheHoldNamesIt() {
        register(orderNo, "100.00");
        gateway.push(Push.of(
                "TEST_TRANSFER",
                "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\",\"pay\":{\"sum\":99999.00}}".formatted(orderNo)));
        assertOutcomes(orderNo, HELD);

        assertThat(reconciliationRow())
                .contains("HELD_MISMATCH", "The push lacks amount, currency", "pay.sum")
                .doesNotContain("99999");
    }

    @Test
    void aRepeatThatAddsTheAccountIsAConflict() {
        gateway.push(Push.account(orderNo, "SUCCESS"));
        assertOutcomes(orderNo, "ROUTED");
        gateway.push(Push.of(
                "OPEN_APPLY_VA_RESULT",
                Push.accountMsg(orderNo, "SUCCESS").replace("}", ",\"va_account_info\":{\"iban\":\"DE89\"}}")));

        assertOutcomes(orderNo, "ROUTED", "HELD CONFLICT");
    }

    @ParameterizedTest
    @ValueSource(longs = {3, 24 * 365 * 5})
    void aReviewDatedInTheFutureShutsOutNoTrueOne(long hoursAhead) {
        long now = gateway.clock().millis();
        gateway.push(
                Push.kyc(orderNo, "APPROVED", now + Duration.ofHours(hoursAhead).toMillis()));
        assertOutcomes(orderNo, "HELD CONFLICT");
        gateway.push(Push.kyc(orderNo, "DECLINED", now - 2000));
        assertOutcomes(orderNo, "HELD CONFLICT", "ROUTED");

        admin.post(notification(orderNo, 0) + "/release", WHY).is(202);
        assertOutcomes(orderNo, "ROUTED", "ROUTED");
        gateway.push(Push.kyc(orderNo, "DECLINED", now - 1000));
        assertOutcomes(orderNo, "ROUTED", "ROUTED", "HELD CONFLICT");
    }

    @Test
    void reviewsThatWaitTogetherAreJudgedOldestFirst() throws Exception {
        whileJudgingIsPaused(() -> gateway.push(
                Push.kyc(orderNo, "APPROVED", 1_700_000_000_002L), Push.kyc(orderNo, "DECLINED", 1_700_000_000_001L)));

        assertThat(recorder.await("customers", orderNo, 2))
                .extracting(Recorder.Call::status)
                .containsExactly("DECLINED", "APPROVED");
    }

    private String reconciliationRow() {
        return reader.get("/api/reconciliation.csv?kind=transfer")
                .http()
                .body()
                .lines()
                .filter(line -> line.contains(orderNo))
                .findFirst()
                .orElseThrow();
    }
}
