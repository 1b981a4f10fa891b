package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.dispatch.rules.JudgedOrder.fields;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.Source;

class JudgeTolerancesTest {
    private static JudgedOrder withFee() {
        return new JudgedOrder(
                        "fields.iban.personal=false",
                        "fields.amount.tolerance.below=0.5%",
                        "fields.amount.plus=fee,tax",
                        "fields.amount.currency=currency",
                        "fields.fee.type=decimal",
                        "fields.tax.type=decimal",
                        "fields.tax.currency=tax_currency",
                        "fields.tax_currency.type=text")
                .register("amount=1000.00 currency=USD");
    }

    private static Decision.NewResult made(JudgedOrder order, long id) {
        return (Decision.NewResult) order.decide(id);
    }

    @ParameterizedTest
    @CsvSource({
        "0.01, 0.02, 7250.00, 7249.99, ROUTED",
        "0.01, 0.02, 7250.00, 7249.989, HELD MISMATCH",
        "0.01, 0.02, 7250.00, 7250.02, ROUTED",
        "0.01, 0.02, 7250.00, 7250.03, HELD MISMATCH",
        "0.5%, 0, 999.99, 994.99005, ROUTED",
        "0.5%, 0, 999.99, 994.99, HELD MISMATCH",
        "0.5%, 0, 999.99, 1000.00, HELD MISMATCH",
        "0, 1 %, -100, -99, ROUTED",
        "5, 0, 3.00, 0.01, ROUTED",
        "5, 0, 3.00, 0.00, HELD MISMATCH",
        "5, 0, 3.00, -1.00, HELD MISMATCH",
        "5, 5, 0.00, 0, ROUTED"
    })
    void anAmountPassesUpToTheEdgeOfItsTolerance(
            String below, String above, String registered, String pushed, String outcome) {
        JudgedOrder order = new JudgedOrder(
                        "fields.amount.tolerance.below=" + below, "fields.amount.tolerance.above=" + above)
                .register("amount=" + registered);

        assertThat(order.push("SUCCESS", "amount=" + pushed)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "amount=997.00 fee=3.00, ROUTED",
        "amount=995 fee=3 tax=2 tax_currency=usd, ROUTED",
        "amount=1000, ROUTED",
        "amount=1000 fee=0.00 tax=0, ROUTED",
        "amount=997.00, HELD MISMATCH",
        "amount=997.00 fee=2.99, HELD MISMATCH",
        "amount=1000.00 fee=3.00, HELD MISMATCH",
        "amount=1.00 fee=999.00, HELD MISMATCH",
        "amount=997 fee=-97 tax=100 tax_currency=USD, HELD MISMATCH",
        "amount=997 tax=3 tax_currency=EUR, HELD MISMATCH",
        "amount=997 tax=3, HELD MISMATCH"
    })
    void feesMustMakeUpTheDifferenceExactly(String pushed, String outcome) {
        assertThat(withFee().push("SUCCESS", pushed + " currency=USD")).isEqualTo(outcome);
    }

    @Test
    void theHoldNamesTheToleranceAndTheFees() {
        JudgedOrder order = withFee();
        order.push("SUCCESS", "amount=1.00 fee=999.00 currency=USD");

        assertThat(order.hold(1).detail().toString()).contains("at most 0.5% below", "fee 999.00, tax 0");
    }

    @Test
    void whatIsOnlyWithinToleranceIsConfirmedAndTheAnswerGetsItsMoney() {
        JudgedOrder order = withFee();
        order.canBeQueried = true;

        assertThat(order.push("SUCCESS", "amount=997.00 fee=3.00 currency=USD")).isEqualTo("HELD UNCONFIRMED");

        Decision.NewResult bare = made(order, order.arrive(Source.QUERY, "SUCCESS", ""));
        assertThat(bare.result().fields()).isEqualTo(fields("amount=997.00 fee=3.00 currency=USD"));
        assertThat(bare.matchedFields()).containsExactlyInAnyOrder("amount", "currency");
        assertThat(made(order, order.arrive(Source.QUERY, "SUCCESS", "amount=997"))
                        .result()
                        .fields())
                .containsEntry("fee", "3.00");
        assertThat(order.answer("SUCCESS", "amount=998")).isEqualTo("HELD MISMATCH");
    }

    @Test
    void anExactAmountNeedsNoQuery() {
        JudgedOrder order = withFee();
        order.canBeQueried = true;

        assertThat(order.push("SUCCESS", "amount=1000 tax=0 currency=USD")).isEqualTo("ROUTED");
    }

    @Test
    void pushesThatDifferWithinToleranceLendTheAnswerNoAmountAndNoFee() {
        JudgedOrder order = withFee();
        order.canBeQueried = true;
        order.push("SUCCESS", "amount=997 fee=3 currency=USD");
        order.push("SUCCESS", "amount=996 fee=3 tax=1 tax_currency=USD currency=USD");

        Decision.NewResult answer = made(order, order.arrive(Source.QUERY, "SUCCESS", ""));

        assertThat(answer.result().fields()).isEqualTo(fields("currency=USD"));
        assertThat(answer.uncheckedFields()).containsExactly("amount");
    }

    @Test
    void aRepeatMustEqualTheResultAndNotOnlyBeWithinTolerance() {
        JudgedOrder order = withFee();
        order.push("SUCCESS", "amount=997 fee=3 currency=USD");

        assertThat(order.push("SUCCESS", "amount=997 fee=3 currency=USD")).isEqualTo("DUPLICATE");
        assertThat(order.push("SUCCESS", "amount=998 fee=2 currency=USD")).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aResendRepeatsAnImportOfWhatWasOrdered() {
        JudgedOrder order = withFee();
        order.has("SUCCESS", 0, Source.IMPORT, "amount=1000.00 currency=USD", JudgedOrder.NOW);

        assertThat(order.push("SUCCESS", "amount=997 fee=3 currency=USD")).isEqualTo("DUPLICATE");
    }

    @Test
    void onlyAnInterimAmountBeyondToleranceIsDisputed() {
        JudgedOrder within = withFee();
        within.push("PROCESSING", "amount=997 fee=3");
        JudgedOrder beyond = withFee();
        beyond.push("PROCESSING", "amount=990 fee=10");

        assertThat(within.answer("SUCCESS", "")).isEqualTo("ROUTED");
        assertThat(beyond.answer("SUCCESS", "")).isEqualTo("HELD MISMATCH");
    }

    @Test
    void anAnswerGetsAFeesCurrencyAndNothingOfADismissedPush() {
        String pushed = "amount=995 fee=3 tax=2 tax_currency=USD currency=USD";
        JudgedOrder order = withFee();
        long push = order.arrive(Source.PUSH, "SUCCESS", pushed);
        long answer = order.arrive(Source.QUERY, "SUCCESS", "");

        assertThat(made(order, answer).result().fields()).isEqualTo(fields(pushed));

        order.dismiss(push);
        assertThat(made(order, answer).result().fields()).isEmpty();
    }

    @Test
    void anAmountThatIsNoLongerReadIsNotDisputedIfItAddedUp() {
        JudgedOrder order = withFee();
        order.push("PROCESSING", "amount=997 fee=3");
        order.readAgain(1, "fee=3");

        assertThat(order.answer("SUCCESS", "")).isEqualTo("ROUTED");
    }

    @Test
    void aFeeThatAddsUpVouchesForNoCurrencyThatDiffers() {
        JudgedOrder order = new JudgedOrder(
                        "fields.amount.tolerance.below=5", "fields.amount.plus=fee", "fields.fee.type=decimal")
                .register("amount=1000 currency=USD");
        order.push("SUCCESS", "amount=997 fee=3 currency=EUR");
        assertThat(order.answer("SUCCESS", "")).isEqualTo("HELD MISMATCH");

        assertThat(made(order.release(2), 2).result().fields()).doesNotContainKey("currency");
    }
}
