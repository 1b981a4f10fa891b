package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.Difference;

class JudgeReversalsTest {
    private static JudgedOrder registered(String vouchedBy, String... settings) {
        return new JudgedOrder(Stream.concat(
                                Stream.of(
                                        "results=SUCCESS,FAILED,REFUNDED,CHARGED_BACK,CLOSED",
                                        "follows.CLOSED=SUCCESS",
                                        "fields.currency.optional=false",
                                        "fields.client_id.type=text",
                                        "reversals.REFUNDED.of=SUCCESS",
                                        "reversals.REFUNDED.id=refund_id",
                                        "reversals.REFUNDED.vouched-by=" + vouchedBy,
                                        "reversals.CHARGED_BACK.of=SUCCESS",
                                        "reversals.CHARGED_BACK.vouched-by=" + vouchedBy),
                                Stream.of(settings))
                        .toArray(String[]::new))
                .register("amount=100.00 currency=USD client_id=c1");
    }

    private static JudgedOrder paid(String vouchedBy, String... settings) {
        JudgedOrder order = registered(vouchedBy, settings);
        assertThat(order.push("SUCCESS", usd("100.00"))).isEqualTo("ROUTED");
        return order;
    }

    private static String usd(String amount) {
        return "amount=" + amount + " currency=USD";
    }

    @Test
    void refundsAreDeliveredOnceEachUpToWhatWasPaid() {
        JudgedOrder order = paid("signature");
        order.canBeQueried = true;

        assertThat(order.push("REFUNDED#RF3", usd("20.00"))).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF1", usd("30.00"))).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF2", usd("30.00"))).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF1", usd("30.0"))).isEqualTo("DUPLICATE");
        assertThat(order.push("REFUNDED#RF1", usd("10.00"))).isEqualTo("HELD CONFLICT");
        assertThat(order.push("REFUNDED#RF4", usd("20.01"))).isEqualTo("HELD CONFLICT");
        assertThat(order.push("CHARGED_BACK", usd("20.01"))).isEqualTo("HELD CONFLICT");
        assertThat(order.push("CHARGED_BACK", usd("20.00"))).isEqualTo("ROUTED");
        assertThat(order.push("SUCCESS", usd("100.00"))).isEqualTo("DUPLICATE");
        assertThat(order.push("PROCESSING", "")).isEqualTo("STALE");
    }

    @ParameterizedTest
    @CsvSource({
        "REFUNDED#RF1, amount=30 currency=EUR, currency",
        "REFUNDED#RF1, amount=30, currency",
        "REFUNDED#RF1, amount=-30 currency=USD, amount",
        "REFUNDED#RF1, amount=0.00 currency=USD, amount",
        "REFUNDED#RF1, currency=USD, amount",
        "REFUNDED#RF1, amount=30 currency=USD client_id=c2, client_id",
        "REFUNDED, amount=30 currency=USD, reversalId"
    })
    void aWrongRefundIsHeldAndBlocksNoTrueOne(String status, String fields, String differing) {
        JudgedOrder order = paid("signature");

        assertThat(order.push(status, fields)).isEqualTo("HELD MISMATCH");
        assertThat(order.hold(2).differences()).extracting(Difference::field).containsExactly(differing);
        assertThat(order.push("REFUNDED#RF1", "amount=30 currency=usd client_id=c1"))
                .isEqualTo("ROUTED");
    }

    @Test
    void aRefundWaitsForItsPaymentAndSpeaksAgainstAFailure() {
        JudgedOrder order = registered("signature");

        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(order.push("CHARGED_BACK", usd("30"))).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(order.orderFacts().holdsDisagree()).isFalse();
        assertThat(JudgedOrder.shown(order.decide(order.arrive(Source.PUSH, "FAILED", ""))))
                .isEqualTo("HELD CONFLICT");
        assertThat(order.answer("SUCCESS", "")).isEqualTo("ROUTED");
        assertThat(order.judge(1)).isEqualTo("ROUTED");
        assertThat(order.judge(2)).isEqualTo("ROUTED");
    }

    @Test
    void aReleaseFromWaitingForThePaymentDoesNotWaiveTheSum() {
        JudgedOrder order = registered("signature");
        order.push("REFUNDED#RF1", usd("80"));
        order.push("REFUNDED#RF2", usd("80"));

        assertThat(order.release(1).judge(1)).isEqualTo("ROUTED released OUT_OF_ORDER");
        assertThat(order.release(2).judge(2)).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aRefundThatIsPushedDaysLaterDoesNotExplainAnAnswerWithoutAnId() {
        JudgedOrder order = paid("signature");
        order.answer("REFUNDED", "");
        order.has("REFUNDED#RF2", 0, Source.PUSH, usd("20"), JudgedOrder.NOW.plus(Duration.ofDays(5)));

        assertThat(order.judge(2)).isEqualTo("HELD MISMATCH");
    }

    @Test
    void aRecheckThatOnlyGivesMoreDetailsIsARepeat() {
        JudgedOrder order = paid("signature", "recheck-after=3d", "fields.order_id.type=text");

        assertThat(order.answer("SUCCESS", usd("100") + " client_id=c1 order_id=7"))
                .isEqualTo("DUPLICATE");
        assertThat(order.answer("SUCCESS", usd("100") + " client_id=c2")).isEqualTo("HELD MISMATCH");
        assertThat(order.answer("SUCCESS", usd("100") + " iban=DE1")).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aFeeInTheSameCurrencyIsNotWhatWasPaid() {
        JudgedOrder order = registered(
                        "signature",
                        "fields.amount.type=text",
                        "reversals.REFUNDED.amount=pay_amount",
                        "reversals.CHARGED_BACK.amount=pay_amount",
                        "fields.pay_amount.type=decimal",
                        "fields.fee_amount.type=decimal")
                .register("pay_amount=100 currency=USD");
        order.push("SUCCESS", "pay_amount=100 fee_amount=1 currency=USD");

        assertThat(order.push("REFUNDED#RF1", "pay_amount=60 currency=USD")).isEqualTo("ROUTED");
    }

    @Test
    void nothingIsGivenBackOfAFailure() {
        JudgedOrder failed = registered("signature");
        failed.push("FAILED", "");
        JudgedOrder undone = paid("signature");
        undone.has("FAILED", 0, Source.QUERY, "", JudgedOrder.NOW);

        assertThat(failed.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD CONFLICT");
        assertThat(undone.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD CONFLICT");
    }

    @Test
    void reversalsAndAResultThatFollowsThePaymentLeaveEachOtherAlone() {
        JudgedOrder order = paid("signature");

        assertThat(order.push("REFUNDED#RF1", usd("80"))).isEqualTo("ROUTED");
        assertThat(order.push("CLOSED", usd("100"))).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF2", usd("80"))).isEqualTo("HELD CONFLICT");
        assertThat(order.push("REFUNDED#RF3", usd("20"))).isEqualTo("ROUTED");
    }

    @Test
    void theLimitIsWhatWasPaidAndElseWhatWasRegistered() {
        JudgedOrder less = registered("signature", "fields.amount.tolerance.below=5");
        less.push("SUCCESS", usd("97"));
        JudgedOrder answered = registered("signature");
        answered.answer("SUCCESS", "");
        JudgedOrder unknown = registered("signature").register("client_id=c1");
        unknown.has("SUCCESS", 0, Source.IMPORT, "", JudgedOrder.NOW);

        assertThat(less.push("CHARGED_BACK", usd("98"))).isEqualTo("HELD CONFLICT");
        assertThat(answered.push("REFUNDED#RF1", usd("100.01"))).isEqualTo("HELD CONFLICT");
        assertThat(answered.push("REFUNDED#RF2", usd("100"))).isEqualTo("ROUTED");
        assertThat(unknown.push("REFUNDED#RF1", usd("1"))).isEqualTo("HELD CONFLICT");
    }

    @Test
    void anAmountOfItsOwnGivesBackThePaymentsAmount() {
        JudgedOrder order =
                paid("signature", "reversals.REFUNDED.amount=refund_amount", "fields.refund_amount.type=decimal");

        assertThat(order.push("REFUNDED#RF1", "refund_amount=60 currency=USD")).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF2", "refund_amount=10 amount=99 currency=USD"))
                .isEqualTo("HELD MISMATCH");
        assertThat(order.push("REFUNDED#RF3", "refund_amount=41 amount=100 currency=USD"))
                .isEqualTo("HELD CONFLICT");
        assertThat(order.push("CHARGED_BACK", usd("41"))).isEqualTo("HELD CONFLICT");
        assertThat(order.push("REFUNDED#RF4", "refund_amount=40 amount=100 currency=USD"))
                .isEqualTo("ROUTED");
    }

    @Test
    void underAnswerOnlyAnAnswerWithItsIdAndAmountIsDelivered() {
        JudgedOrder order = paid("answer");

        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD UNCONFIRMED");
        assertThat(order.hold(2).awaitsAnswer()).isTrue();
        assertThat(order.answer("REFUNDED", usd("30"))).isEqualTo("HELD MISMATCH");
        assertThat(order.answer("REFUNDED#RF1", "currency=USD")).isEqualTo("HELD MISMATCH");
        assertThat(order.answer("REFUNDED#RF2", usd("31"))).isEqualTo("ROUTED");
        assertThat(order.judge(2)).isEqualTo("HELD UNCONFIRMED");
        assertThat(order.answer("REFUNDED#RF1", usd("30"))).isEqualTo("ROUTED");
        assertThat(List.of(order.judge(2), order.judge(3), order.judge(4))).containsOnly("DUPLICATE");
    }

    @Test
    void underPersonEachNeedsOneRelease() {
        JudgedOrder order = paid("person");

        assertThat(order.answer("REFUNDED#RF1", usd("30"))).isEqualTo("HELD UNCONFIRMED");
        assertThat(order.hold(2).awaitsAnswer()).isFalse();
        assertThat(order.release(2).judge(2)).isEqualTo("ROUTED released UNCONFIRMED");
        assertThat(order.push("REFUNDED#RF2", usd("71"))).isEqualTo("HELD CONFLICT");
        assertThat(order.release(3).judge(3)).isEqualTo("ROUTED released CONFLICT");
    }

    @Test
    void anAnswerWithoutAnIdIsNewsOnlyUntilTheOrderHasSuchAReversal() {
        JudgedOrder order = paid("signature");

        assertThat(order.answer("REFUNDED", "")).isEqualTo("HELD MISMATCH");
        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("ROUTED");
        assertThat(order.push("REFUNDED#RF2", usd("20"))).isEqualTo("ROUTED");

        assertThat(order.judge(2)).isEqualTo("DUPLICATE");
        assertThat(order.answer("REFUNDED", usd("20"))).isEqualTo("DUPLICATE");
        assertThat(order.answer("REFUNDED", usd("50"))).isEqualTo("DUPLICATE");
        assertThat(order.answer("REFUNDED", usd("25"))).isEqualTo("HELD MISMATCH");
        assertThat(order.answer("REFUNDED", "amount=20 currency=EUR")).isEqualTo("HELD MISMATCH");
        assertThat(order.push("REFUNDED", usd("20"))).isEqualTo("HELD MISMATCH");
    }

    @Test
    void oneThatWasReleasedWithoutItsIdIsNotDeliveredAgainUnderIt() {
        JudgedOrder order = paid("signature");
        order.answer("REFUNDED", usd("30"));
        assertThat(order.release(2).judge(2)).isEqualTo("ROUTED released MISMATCH");

        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD CONFLICT");
        assertThat(order.release(3).judge(3)).isEqualTo("ROUTED released CONFLICT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"currency=USD", "amount=-5 currency=USD", "amount=5 currency=EUR"})
    void afterOneThatCannotBeAddedUpTheNextWaitsForAPerson(String released) {
        JudgedOrder order = paid("signature");
        order.push("CHARGED_BACK", released);
        order.release(2).judge(2);

        assertThat(order.push("REFUNDED#RF1", usd("1"))).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aWaitingAnswerOutweighsAPushWithAnotherAmount() {
        JudgedOrder order = registered("signature");
        order.push("REFUNDED#RF1", usd("90"));
        order.answer("REFUNDED#RF1", usd("30"));
        order.push("SUCCESS", usd("100"));

        assertThat(order.judge(1)).isEqualTo("HELD CONFLICT");
        assertThat(order.judge(2)).isEqualTo("ROUTED");
    }

    @Test
    void aReversalIsNeverStaleForAnOccurrence() {
        JudgedOrder order = registered("signature", "occurrence=round");
        order.push("SUCCESS@5", usd("100"));

        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("ROUTED");
    }

    @Test
    void aResultMayFollowAnotherOrStandFirst() {
        JudgedOrder second = registered("signature", "may-follow.SUCCESS=FAILED");
        JudgedOrder first = paid("signature", "may-follow.SUCCESS=FAILED");

        assertThat(second.push("FAILED", "")).isEqualTo("ROUTED");
        assertThat(second.push("REFUNDED#RF1", usd("30"))).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(second.push("SUCCESS", usd("100"))).isEqualTo("ROUTED");
        assertThat(second.judge(2)).isEqualTo("ROUTED");
        assertThat(second.push("FAILED", "")).isEqualTo("DUPLICATE");

        assertThat(first.push("FAILED", "")).isEqualTo("HELD CONFLICT");
        first.arrive(Source.QUERY, "SUCCESS", "");
        assertThat(first.judge(2)).isEqualTo("STALE");
        assertThat(first.answer("FAILED", "")).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aResultThatMayFollowAnotherIsCheckedAfterIt() {
        JudgedOrder order = registered("signature", "may-follow.SUCCESS=FAILED");
        order.arrive(Source.PUSH, "SUCCESS", usd("100"));
        order.arrive(Source.PUSH, "FAILED", "");

        assertThat(NotificationSequence.sorted(order.orderFacts().notifications(), order.orderFacts(), id -> false))
                .extracting(NotificationFacts::status)
                .containsExactly("FAILED", "SUCCESS");
    }

    @Test
    void whereAKindNeedsApprovalAWithdrawalLetsNoOtherResultThrough() {
        JudgedOrder order = paid("signature", "approval=required");
        order.bookedAs = "REFUNDED RF1";

        assertThat(order.push("CHARGED_BACK", usd("100"))).isEqualTo("HELD CONFLICT");
    }

    @Test
    void whatARefusedRowOfALedgerGaveAsProcessedWaitsForAPerson() {
        JudgedOrder order = registered("signature");
        order.bookedAs = "SUCCESS";

        assertThat(order.push("SUCCESS", usd("100"))).isEqualTo("HELD CONFLICT");
        assertThat(order.release(1).judge(1)).isEqualTo("ROUTED released CONFLICT");
        assertThat(order.push("REFUNDED#RF1", usd("30"))).isEqualTo("ROUTED");
    }

    @Test
    void aDismissedAnswerOutweighsNoPush() {
        JudgedOrder order = registered("signature");
        order.push("REFUNDED#RF1", usd("90"));
        order.answer("REFUNDED#RF1", usd("30"));
        order.dismiss(2);
        order.push("SUCCESS", usd("100"));

        assertThat(order.judge(1)).isEqualTo("ROUTED");
    }

    @Test
    void aWaitingAnswerWithTheSameAmountOutweighsNoPush() {
        JudgedOrder order = paid("signature", "fields.note.type=text");
        order.arrive(Source.QUERY, "REFUNDED#RF1", usd("30") + " note=answered");

        assertThat(order.push("REFUNDED#RF1", usd("30") + " note=pushed")).isEqualTo("ROUTED");
    }

    @Test
    void aRefundOfAnUnregisteredOrderRestsOnItsPayment() {
        JudgedOrder order = new JudgedOrder("reversals.REFUNDED.of=SUCCESS", "reversals.REFUNDED.vouched-by=signature");

        assertThat(order.push("REFUNDED", usd("30"))).isEqualTo("HELD UNREGISTERED");
        order.push("SUCCESS", usd("100"));
        order.release(2).judge(2);
        assertThat(order.judge(1)).isEqualTo("ROUTED");
    }

    @Test
    void whatIsGivenBackIsNeverSaidToMatchTheRegistration() {
        JudgedOrder order = paid("signature");

        Decision refund = order.decide(order.arrive(Source.PUSH, "REFUNDED#RF1", usd("100.00")));

        assertThat(((Decision.NewResult) refund).matchedFields()).containsExactly("currency");
    }

    @ParameterizedTest
    @CsvSource({
        "fee=1,         ROUTED",
        "refund_id=RF1, ROUTED",
        "client_id=c1,  ROUTED",
        "client_id=c2,  ROUTED",
        "client_id=c3,  HELD MISMATCH",
        "order_id=8,    HELD MISMATCH"
    })
    void aRefundAgreesWithItsPaymentOrItsRegistrationApartFromItsOwnFeeAndId(String value, String outcome) {
        JudgedOrder order = registered(
                "signature",
                "fields.amount.tolerance.below=5",
                "fields.amount.plus=fee",
                "fields.fee.type=decimal",
                "fields.refund_id.type=text",
                "fields.order_id.type=text");
        order.has("SUCCESS", 0, Source.PUSH, usd("97") + " fee=3 refund_id=0 client_id=c2 order_id=7", JudgedOrder.NOW);

        assertThat(order.push("REFUNDED#RF1", usd("30") + " " + value)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"USD, ROUTED", "EUR, HELD MISMATCH"})
    void aRefundWithACurrencyFieldOfItsOwnMustBeInThePaymentsCurrency(String currency, String outcome) {
        JudgedOrder order = paid(
                "signature",
                "fields.amount.currency=currency",
                "reversals.REFUNDED.amount=refund_amount",
                "fields.refund_amount.type=decimal",
                "fields.refund_amount.currency=refund_currency",
                "fields.refund_currency.type=text");

        assertThat(order.push("REFUNDED#RF1", "refund_amount=60 refund_currency=" + currency))
                .isEqualTo(outcome);
    }

    @Test
    void aRefundsAmountThatIsNoLongerReadDisputesNothing() {
        JudgedOrder order = paid("person");
        order.push("REFUNDED#RF1", usd("30") + " client_id=c2");
        order.readAgain(2, "currency=USD");

        assertThat(order.orderFacts().disputes().fieldsDisputedBy(2)).containsExactly("client_id");
    }

    @Test
    void aChainOfResultsThatMayFollowEachOtherIsCheckedFromItsStart() {
        JudgedOrder order = new JudgedOrder(
                "results=SUCCESS,FAILED,REFUNDED,CHARGED_BACK,CLOSED,BOOKED",
                "may-follow.SUCCESS=FAILED",
                "may-follow.BOOKED=SUCCESS");
        Stream.of("BOOKED", "SUCCESS", "FAILED").forEach(status -> order.arrive(Source.PUSH, status, ""));

        assertThat(NotificationSequence.sorted(order.orderFacts().notifications(), order.orderFacts(), id -> false))
                .extracting(NotificationFacts::status)
                .containsExactly("FAILED", "SUCCESS", "BOOKED");
    }
}
