package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.Source;

/** Of signed notifications that contradict each other, only PingPong's own answer is believed. */
class JudgeRivalsTest {
    private static final String CONFLICT = "HELD CONFLICT";

    private final JudgedOrder order = new JudgedOrder().register("amount=1000.00");

    @ParameterizedTest
    @CsvSource({
        "PUSH, SUCCESS, false", "PUSH, SUCCESS, true", "PUSH, REFUNDED, false", "PUSH, CLOSED, true",
        "QUERY, SUCCESS, false", "QUERY, SUCCESS, true", "QUERY, REFUNDED, false", "QUERY, REFUNDED, true"
    })
    void aPushedFailureIsHeldByWhateverRulesItOut(Source source, String status, boolean dismissed) {
        order.judge(order.arrive(source, status, "amount=100.00"));
        if (dismissed) {
            order.dismiss(1);
        }

        assertThat(order.push("FAILED", "")).isEqualTo(CONFLICT);
        assertThat(order.hold(2).detail().toString())
                .endsWith((source == Source.PUSH ? "another signed push says " : "PingPong has answered ") + status);
        assertThat(order.answer("FAILED", "")).isEqualTo("ROUTED");
    }

    @Test
    void anAnswerOverrulesARivalPushUntilItIsDismissed() {
        order.push("FAILED", "amount=100.00");
        order.answer("SUCCESS", "amount=100.00");
        long push = order.arrive(Source.PUSH, "SUCCESS", "amount=1000.00");
        assertThat(order.decide(push).outcome()).isEqualTo(Outcome.ROUTED);

        order.dismiss(2);
        assertThat(order.judge(push)).isEqualTo(CONFLICT);
    }

    @Test
    void theLatestAnswerThatBearsOnThePushDecides() {
        order.answer("FAILED", "amount=100.00");
        order.answer("REFUNDED", "");
        assertThat(order.push("SUCCESS", "amount=1000.00")).isEqualTo(CONFLICT);

        order.answer("SUCCESS", "amount=100.00");
        assertThat(order.decide(3).outcome()).isEqualTo(Outcome.ROUTED);

        order.dismiss(4);
        assertThat(order.judge(3)).isEqualTo(CONFLICT);
    }

    @Test
    void anAnswerCountsBeforeItIsJudgedAndAPushOnlyAfter() {
        long success = order.arrive(Source.PUSH, "SUCCESS", "");
        order.arrive(Source.PUSH, "FAILED", "");
        assertThat(order.decide(success).outcome()).isEqualTo(Outcome.ROUTED);

        order.arrive(Source.QUERY, "FAILED", "");
        assertThat(order.judge(success)).isEqualTo(CONFLICT);
    }

    @Test
    void anAnswerThatIsDealtWithInThisRoundNoLongerCounts() {
        long answer = order.arrive(Source.QUERY, "FAILED", "");
        long push = order.arrive(Source.PUSH, "SUCCESS", "");
        OrderFacts orderFacts = order.orderFacts();

        orderFacts.record(order.facts(answer), Decision.Plain.STALE);

        assertThat(order.decide(push, orderFacts).outcome()).isEqualTo(Outcome.ROUTED);
    }

    @ParameterizedTest
    @CsvSource({
        "PUSH, FAILED, ROUTED",
        "QUERY, FAILED, HELD CONFLICT",
        "PUSH, CHARGED_BACK, HELD CONFLICT",
        "PUSH, CLOSED, ROUTED"
    })
    void aRefundIsNotHeldByAPushThatTheSuccessHasRuledOut(Source source, String status, String outcome) {
        order.push("SUCCESS", "");
        order.judge(order.arrive(source, status, "amount=100.00"));

        assertThat(order.push("REFUNDED", "")).isEqualTo(outcome);
    }

    @Test
    void anotherOccurrenceOrAnInterimStatusIsNoRival() {
        order.push("FAILED@1", "amount=100.00");
        order.answer("FAILED@1", "amount=100.00");
        order.answer("PROCESSING@2", "");
        order.unreadable("FAILED", null, "");
        order.unreadable("PROCESSING", BigDecimal.valueOf(2), "");

        assertThat(order.push("SUCCESS@2", "")).isEqualTo("ROUTED");
    }

    @ParameterizedTest
    @CsvSource({
        "SUCCESS,   amount=900, true",
        "SUCCESS,   amount=101, false",
        "SUCCESS,   '',         false",
        "SUCCESS@2, amount=900, false",
        "FAILED,    '',         true",
        "REFUNDED,  amount=900, false"
    })
    void holdsDisagreeIfTheyCannotBothBeTrue(String status, String fields, boolean disagree) {
        JudgedOrder unregistered = new JudgedOrder();
        unregistered.answer("SUCCESS", "amount=101.00");
        unregistered.push(status, fields);
        unregistered.unreadable(null, BigDecimal.ZERO, "amount=5");
        unregistered.unreadable("FAILED", null, "");
        assertThat(unregistered.orderFacts().holdsDisagree()).isEqualTo(disagree);

        unregistered.dismiss(2);
        assertThat(unregistered.orderFacts().holdsDisagree()).isFalse();
    }

    @Test
    void aHeldRefundDisagreesWithAHeldFailure() {
        order.push("REFUNDED", "");
        order.push("FAILED", "");

        assertThat(order.orderFacts().holdsDisagree()).isTrue();
    }

    @Test
    void anAnsweredRefundDoesNotSpeakAgainstTheSuccessThatItFollows() {
        JudgedOrder refunded = new JudgedOrder().register("amount=5");

        assertThat(refunded.answer("REFUNDED", "amount=5")).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(refunded.push("SUCCESS", "amount=5")).isEqualTo("ROUTED");
    }
}
