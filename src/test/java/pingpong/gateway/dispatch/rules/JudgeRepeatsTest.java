package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.dispatch.rules.JudgedOrder.NOW;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.MessageDigests;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.Difference;

/** What is sent again is never delivered again, and a person sees it only if it says something else. */
class JudgeRepeatsTest {
    private final JudgedOrder order = new JudgedOrder().register("amount=1000.00");

    @ParameterizedTest
    @CsvSource({
        "PUSH,   amount=1000 iban=A, amount=1000.00 iban=A, DUPLICATE",
        "PUSH,   amount=1000 iban=A, '',                    DUPLICATE",
        "PUSH,   amount=1000,        amount=100,            HELD MISMATCH",
        "QUERY,  '',                 amount=100,            HELD MISMATCH",
        "QUERY,  '',                 amount=1000 iban=A,    DUPLICATE",
        "IMPORT, amount=1000,        amount=1000 iban=A,    DUPLICATE",
        "PUSH,   amount=1000 iban=A, amount=1000 iban=B,    HELD CONFLICT",
        "PUSH,   amount=1000,        amount=1000 iban=A,    HELD CONFLICT",
        "PUSH,   amount=100,         amount=100,            DUPLICATE",
        "PUSH,   amount=100,         amount=1000,           HELD CONFLICT",
        "PUSH,   amount=100 iban=A,  amount=100 iban=B,     HELD CONFLICT",
        "PUSH,   iban=[erased],      iban=A,                DUPLICATE"
    })
    void aRepeatIsComparedWithWhatWentOut(Source source, String wentOut, String repeat, String outcome) {
        order.has("SUCCESS", 0, source, wentOut, NOW);

        assertThat(order.push("SUCCESS", repeat)).isEqualTo(outcome);
        assertThat(order.hold(1) != null && order.hold(1).releasable()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"PUSH, has already gone out", "IMPORT, was imported"})
    void theOperatorIsToldWhatBecameOfTheResult(Source source, String told) {
        order.has("SUCCESS", 0, source, "amount=1000", NOW);
        order.push("SUCCESS", "amount=100");

        assertThat(order.hold(1).detail().toString()).contains(told);
    }

    @Test
    void aFieldThatTheRepeatAddsIsShownUnlessItIsErased() {
        order.push("SUCCESS", "amount=1000");
        assertThat(order.answer("SUCCESS", "iban=A")).isEqualTo("HELD CONFLICT");
        assertThat(order.judge(2)).as("when it is judged again").isEqualTo("HELD CONFLICT");
        assertThat(order.hold(2).differences()).containsExactly(new Difference("iban", null, "A"));

        order.erased = true;
        assertThat(order.push("SUCCESS", "iban=B")).isEqualTo("DUPLICATE");
        assertThat(order.push("SUCCESS", "currency=USD")).isEqualTo("HELD CONFLICT");
    }

    @ParameterizedTest
    @CsvSource({
        "QUERY, iban=A,             amount=1000, DUPLICATE",
        "PUSH,  iban=A,             amount=1000, HELD CONFLICT",
        "QUERY, iban=A amount=1000, amount=1000, HELD CONFLICT",
        "QUERY, iban=A,             '',          HELD CONFLICT"
    })
    void onlyAnAnswerThatWaitedForThePushedAmountMayAddAField(
            Source source, String waited, String wentOut, String outcome) {
        order.cancel();
        order.judge(order.arrive(source, "SUCCESS", waited));
        order.register("amount=1000.00").has("SUCCESS", 0, Source.PUSH, wentOut, NOW.plusSeconds(1));

        assertThat(order.judge(1)).isEqualTo(outcome);
    }

    @Test
    void aPersonIsAskedOnceAboutWhatIsSentTwice() {
        long first = order.arrive(Source.PUSH, "SUCCESS", "amount=100");
        long second = order.arrive(Source.PUSH, "SUCCESS", "amount=100");

        assertThat(order.judge(first)).isEqualTo("HELD MISMATCH");
        assertThat(order.judge(second)).isEqualTo("DUPLICATE");
        assertThat(order.judge(first)).isEqualTo("HELD MISMATCH");
        assertThat(order.push("SUCCESS", "amount=101")).isEqualTo("HELD MISMATCH");
    }

    @Test
    void onlyAnOlderNotificationIsATwin() {
        order.arrive(Source.PUSH, "SUCCESS", "amount=100");
        order.push("SUCCESS", "amount=100");

        assertThat(order.orderFacts().hasTwin(order.facts(2), Outcome.HELD)).isFalse();
        assertThat(order.judge(1)).isEqualTo("HELD MISMATCH");
    }

    @Test
    void aDismissedPushStaysDismissedForAsLongAsItDiffers() {
        order.push("SUCCESS", "amount=100");
        order.dismiss(1);

        assertThat(order.push("SUCCESS", "amount=100")).isEqualTo("DISMISSED MISMATCH");
        assertThat(order.register("amount=100").push("SUCCESS", "amount=100")).isEqualTo("ROUTED");
    }

    @Test
    void aDismissedConflictStaysDismissedButWhatOnlyWaitedIsHeldAgain() {
        order.push("REFUNDED", "");
        order.dismiss(1);
        assertThat(order.push("REFUNDED", "")).isEqualTo("HELD OUT_OF_ORDER");

        order.push("SUCCESS", "");
        order.push("FAILED", "");
        order.dismiss(4);
        assertThat(order.push("FAILED", "")).isEqualTo("DISMISSED CONFLICT");
    }

    @Test
    void anAnswerIsNeverDismissedInAdvance() {
        order.answer("SUCCESS", "amount=100");
        order.dismiss(1);

        assertThat(order.answer("SUCCESS", "amount=100")).isEqualTo("HELD MISMATCH");
    }

    @ParameterizedTest
    @CsvSource({"PUSH, false", "QUERY, false", "PUSH, true", "QUERY, true"})
    void aPushIsComparedWithTheFirstPushOfItsResult(Source wentOut, boolean erased) {
        order.erased = erased;
        if (wentOut == Source.QUERY) {
            order.answer("SUCCESS", "");
        }
        order.push("SUCCESS", "amount=1000", "{\"note\": 1}");

        assertThat(order.push("SUCCESS", "amount=1000", "{\"note\": 2}")).isEqualTo("HELD CONFLICT");
        assertThat(order.push("SUCCESS", "amount=1000", "{\"note\": 1.0}")).isEqualTo("DUPLICATE");
        assertThat(order.answer("SUCCESS", "")).isEqualTo("DUPLICATE");
        MessageDigests first = order.digests("{\"note\": 1}");
        assertThat(order.orderFacts().order().results().get(0).firstPush()).isEqualTo(erased ? first.erased() : first);
    }

    @Test
    void aResultThatAnotherOrderHadUnderAnEarlierCatalogueIsHeld() {
        order.knownBefore.put(1L, new OrderKey("transfer", "T1"));

        assertThat(order.push("SUCCESS", "amount=1000")).isEqualTo("HELD CONFLICT");
        assertThat(order.release(1).judge(1)).isEqualTo("ROUTED released CONFLICT");
    }

    @ParameterizedTest
    @CsvSource({"fee=0, DUPLICATE", "amount=5, HELD CONFLICT"})
    void aRecheckMayAddAFeeButNoAmountThatNobodyRegistered(String added, String outcome) {
        JudgedOrder rechecked = new JudgedOrder(
                        "recheck-after=3d",
                        "fields.amount.tolerance.below=1",
                        "fields.amount.plus=fee",
                        "fields.fee.type=decimal")
                .register("currency=USD");
        rechecked.push("SUCCESS", "currency=USD");

        assertThat(rechecked.answer("SUCCESS", added)).isEqualTo(outcome);
    }
}
