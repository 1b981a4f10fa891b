package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.Source;

/** A result needs a registration that matches it, PingPong's own answer, or a person. */
class JudgeVouchingTest {
    private static final String MONEY = "amount=1000.00 currency=USD";

    private static JudgedOrder strict(String... settings) {
        return new JudgedOrder(Stream.concat(
                        Stream.of(
                                "fields.amount.optional=false",
                                "fields.currency.optional=false",
                                "fields.iban.personal=false"),
                        Stream.of(settings))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "currency=USD, PUSH,  SUCCESS, HELD MISMATCH",
        "currency=USD, QUERY, SUCCESS, HELD MISMATCH",
        "amount=5,     PUSH,  SUCCESS, HELD MISMATCH",
        "currency=USD, PUSH,  FAILED,  ROUTED"
    })
    void anOrderThatWasStoredWithoutItsMoneyVouchesOnlyForAFailure(
            String registered, Source source, String status, String outcome) {
        JudgedOrder order = strict().register(registered);

        assertThat(order.judge(order.arrive(source, status, "amount=5 currency=USD")))
                .isEqualTo(outcome);
    }

    @Test
    void suchAnOrderCanBeAmendedOrItsResultReleased() {
        JudgedOrder amended = strict().register("");
        amended.push("SUCCESS", MONEY);
        assertThat(amended.register(MONEY).judge(1)).isEqualTo("ROUTED");

        JudgedOrder released = strict().register("");
        released.push("SUCCESS", MONEY);
        assertThat(released.release(1).judge(1)).isEqualTo("ROUTED released MISMATCH");
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, HELD MISMATCH, HELD MISMATCH", "PROCESSING, INTERIM, ROUTED"})
    void aPushedResultWithoutMoneyDisputesItAndAnInterimPushDoesNot(String status, String push, String answer) {
        JudgedOrder order = strict().register(MONEY);

        assertThat(order.push(status, "currency=USD")).isEqualTo(push);
        assertThat(order.answer("SUCCESS", "")).isEqualTo(answer);
    }

    @Test
    void aFailureNeedsNoMoney() {
        assertThat(strict().register(MONEY).push("FAILED", "")).isEqualTo("ROUTED");
    }

    @Test
    void anOptionalFieldIsNotNeededEvenWhereItIsRequiredOnAStatus() {
        JudgedOrder order = strict("fields.amount.optional=true", "fields.amount.required-on=SUCCESS")
                .register(MONEY);

        Decision decision = order.decide(order.arrive(Source.PUSH, "SUCCESS", "currency=USD"));

        assertThat(((Decision.NewResult) decision).uncheckedFields()).containsExactly("amount");
    }

    @Test
    void aPushWithoutMoneyIsNoDuplicateOfAnAnswerButIsOfItself() {
        JudgedOrder answered = strict().register(MONEY);
        answered.answer("SUCCESS", "");
        assertThat(answered.push("SUCCESS", "")).isEqualTo("HELD MISMATCH");

        JudgedOrder released = strict().register(MONEY);
        released.push("SUCCESS", "");
        released.release(1).judge(1);
        assertThat(released.push("SUCCESS", "")).isEqualTo("DUPLICATE");
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, '', HELD MISMATCH", "SUCCESS, amount=1000 currency=USD, ROUTED", "FAILED, '', ROUTED"})
    void aPushThatCannotBeReadHoldsAnAnswerWithoutMoney(String status, String fields, String outcome) {
        JudgedOrder order = strict().register(MONEY);
        order.mentionedBy = 7L;

        assertThat(order.answer(status, fields)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "confirm=auto,                  true,  SUCCESS, '',           ROUTED",
        "confirm=auto,                  true,  FAILED,  '',           HELD UNCONFIRMED",
        "confirm=auto,                  false, FAILED,  '',           ROUTED",
        "confirm=none,                  true,  FAILED,  '',           ROUTED",
        "fields.iban.personal=true,     true,  SUCCESS, '',           HELD UNCONFIRMED",
        "fields.fee_amount.type=decimal, true, SUCCESS, fee_amount=3, HELD UNCONFIRMED",
        "fields.rate.type=decimal,      true,  SUCCESS, rate=7,       ROUTED"
    })
    void whatARegistrationCannotVouchForIsConfirmed(
            String setting, boolean canBeQueried, String status, String more, String outcome) {
        JudgedOrder order = strict(setting).register(MONEY);
        order.canBeQueried = canBeQueried;

        assertThat(order.push(status, (MONEY + " " + more).strip())).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "confirm, true,  PUSH,  iban=A, HELD UNCONFIRMED",
        "confirm, true,  PUSH,  '',     HELD UNREGISTERED",
        "confirm, false, PUSH,  iban=A, HELD UNREGISTERED",
        "confirm, false, QUERY, '',     ROUTED",
        "deliver, true,  PUSH,  iban=A, ROUTED"
    })
    void anUnregisteredResultMayNeedPingPongsAnswer(
            String rule, boolean canBeQueried, Source source, String fields, String outcome) {
        JudgedOrder order = new JudgedOrder("unregistered=" + rule, "query.request=iban");
        order.canBeQueried = canBeQueried;

        assertThat(order.judge(order.arrive(source, "SUCCESS", fields))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"amount=1000 currency=USD, amount=1000.00 currency=USD", "currency=USD, currency=USD", "'', ''"})
    void anAnswerTakesTheMoneyThatAllWaitingPushesGiveAndNothingElse(String second, String delivered) {
        JudgedOrder order = new JudgedOrder("confirm=query").register(MONEY);
        order.push("SUCCESS", MONEY + " iban=forged");
        order.push("SUCCESS", second);

        Decision decision = order.decide(order.arrive(Source.QUERY, "SUCCESS", ""));

        assertThat(((Decision.NewResult) decision).result().fields()).isEqualTo(JudgedOrder.fields(delivered));
    }

    @Test
    void aValueThatWasSeenToDifferStaysDisputedWhenTheCatalogueNoLongerReadsIt() {
        JudgedOrder order = new JudgedOrder().register(MONEY);
        order.push("SUCCESS", "amount=100");
        order.readAgain(1, "");
        order.readAgain(1, "currency=USD");

        assertThat(order.judge(1)).isEqualTo("HELD MISMATCH");
        assertThat(order.hold(1).detail().toString()).contains("An earlier catalogue read in it that amount is 100");
        assertThat(order.answer("SUCCESS", "")).isEqualTo("HELD MISMATCH");
        order.readAgain(1, "amount=1000");
        assertThat(order.judge(1)).isEqualTo("ROUTED");
    }
}
