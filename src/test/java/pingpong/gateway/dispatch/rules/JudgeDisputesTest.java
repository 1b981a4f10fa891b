package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.HiddenValues;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.Difference;

/** Silence about a disputed field settles nothing. */
class JudgeDisputesTest {
    private static final String HELD = "HELD MISMATCH";

    private final JudgedOrder order = new JudgedOrder().register("amount=1000.00");

    @Test
    void onlyAResultThatCarriesTheRightValueEndsTheWait() {
        order.push("SUCCESS", "amount=100.00");

        assertThat(order.answer("SUCCESS", "")).isEqualTo(HELD);
        assertThat(order.hold(2).differences()).containsExactly(new Difference("amount", "1000.00", null));
        assertThat(order.hold(2).detail().toString()).contains("Another notification gave amount as 100.00");
        assertThat(order.push("SUCCESS", "amount=1000.00")).isEqualTo("ROUTED");
        assertThat(order.judge(1)).isEqualTo(HELD);
        assertThat(order.judge(2)).isEqualTo("DUPLICATE");
    }

    @Test
    void aDisputeCountsBeforeItIsJudgedAndAfterItIsDismissed() {
        long answer = order.arrive(Source.QUERY, "SUCCESS", "");
        long push = order.arrive(Source.PUSH, "SUCCESS", "amount=100.00");
        assertThat(order.judge(answer)).isEqualTo(HELD);

        order.dismiss(push);
        assertThat(order.judge(answer)).isEqualTo(HELD);
        assertThat(order.orderFacts().disputes().all())
                .containsExactly(new Dispute("amount", "1000.00", "100.00", "SUCCESS", "2"));
        assertThat(order.orderFacts().disputes().fieldsDisputedBy(push)).containsExactly("amount");
        assertThat(order.orderFacts().disputes().fieldsDisputedBy(answer)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "SUCCESS@1,    QUERY, SUCCESS@1.0, HELD MISMATCH",
        "SUCCESS@1,    QUERY, SUCCESS@2,   ROUTED",
        "SUCCESS@1,    QUERY, FAILED@1,    ROUTED",
        "FAILED@1,     QUERY, FAILED@1,    HELD MISMATCH",
        "PROCESSING@1, QUERY, SUCCESS@2,   HELD MISMATCH",
        "PROCESSING@1, PUSH,  FAILED@1,    HELD MISMATCH",
        "PROCESSING@1, QUERY, FAILED@1,    ROUTED"
    })
    void aResultDisputesOnlyItselfAndAnInterimOneAllButAnAnsweredFailure(
            String wrong, Source source, String silent, String outcome) {
        order.push(wrong, "amount=100.00");

        assertThat(order.judge(order.arrive(source, silent, ""))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, 7", "SUCCESS,", ","})
    void aValueThatCannotBeReadIsDisputed(String status, BigDecimal occurrence) {
        JudgedOrder unregistered = new JudgedOrder("unregistered=deliver");
        unregistered.unreadable(status, occurrence, "amount=[unreadable] currency=USD");

        assertThat(unregistered.push("SUCCESS@7", "")).isEqualTo(HELD);
        assertThat(unregistered.push("SUCCESS@7", "amount=5")).isEqualTo("ROUTED");
    }

    @Test
    void aDifferenceFromTheResultThatItFollowsIsDisputed() {
        JudgedOrder unregistered = new JudgedOrder("unregistered=deliver");
        unregistered.push("SUCCESS", "amount=1000");

        assertThat(unregistered.push("REFUNDED", "amount=900")).isEqualTo("HELD CONFLICT");
        assertThat(unregistered.push("REFUNDED", "")).isEqualTo(HELD);
        unregistered.push("FAILED", "amount=800");
        assertThat(unregistered.orderFacts().disputes().all())
                .extracting(Dispute::status, Dispute::received)
                .containsExactly(tuple("REFUNDED", "900"));
    }

    @Test
    void aNewResultAtOnceDisputesWhatWaitsForIt() {
        JudgedOrder unregistered = new JudgedOrder("unregistered=deliver");
        unregistered.push("REFUNDED", "amount=900");
        unregistered.push("REFUNDED", "");
        long success = unregistered.arrive(Source.PUSH, "SUCCESS", "amount=1000");
        OrderFacts orderFacts = unregistered.orderFacts();

        orderFacts.record(unregistered.facts(success), unregistered.decide(success, orderFacts));

        assertThat(orderFacts.notifications()).extracting(NotificationFacts::id).containsExactly(1L, 2L);
        assertThat(JudgedOrder.shown(unregistered.decide(2, orderFacts))).isEqualTo(HELD);
    }

    @Test
    void theOrderServiceCannotFitTheOrderToAValueThatHasArrived() {
        long push = order.arrive(Source.PUSH, "SUCCESS", "amount=100.00");
        order.amendWithoutOperator("amount=100.00");

        assertThat(order.judge(push)).isEqualTo(HELD);
        assertThat(order.hold(push).detail().toString()).contains("without the role operate", "expected 1000.00");
        assertThat(order.push("SUCCESS", "amount=100")).isEqualTo(HELD);
        assertThat(order.hold(push + 1).detail().toString()).contains("was changed to this value");
        assertThat(order.answer("SUCCESS", "")).isEqualTo(HELD);
        assertThat(order.hold(push + 2).detail().toString()).contains("this one does not carry it");
    }

    @Test
    void anAmendmentToAnotherValueIsNotDoubted() {
        order.push("PROCESSING", "amount=100.00");
        order.amendWithoutOperator("amount=500.00");

        assertThat(order.push("SUCCESS", "amount=500.00")).isEqualTo("ROUTED");
    }

    @Test
    void onlyMoneyThatCouldNotBeReadStaysDisputedWhenTheCatalogueDropsIt() {
        JudgedOrder dropped = new JudgedOrder().register("amount=1000");
        dropped.unreadable(null, null, "amount=%1$s iban=%1$s".formatted(HiddenValues.UNREADABLE));
        dropped.readAgain(1, "");

        assertThat(dropped.orderFacts().disputes().fieldsDisputedBy(1)).containsExactly("amount");
    }

    @Test
    void aDifferenceFromTheResultThatItFollowsOutlastsTheCatalogue() {
        JudgedOrder dropped = new JudgedOrder().register("amount=1000");
        dropped.push("SUCCESS", "amount=1000 currency=USD iban=A");
        dropped.push("REFUNDED", "amount=1000 currency=USD iban=B");
        dropped.readAgain(2, "amount=1000");

        assertThat(dropped.orderFacts().disputes().fieldsDisputedBy(2)).containsExactly("iban");
    }
}
