package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.dispatch.rules.JudgedOrder.NOW;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.Source;

/** Which result may follow which, and in which order those that wait together are judged. */
class JudgeSequenceTest {
    private static final long MINUTE = 60_000;

    private final JudgedOrder order = new JudgedOrder("unregistered=deliver");
    private final JudgedOrder reviews = new JudgedOrder("unregistered=deliver", "occurrence-is-time=true");

    @ParameterizedTest
    @CsvSource({
        "REFUNDED@5, ROUTED",
        "FAILED@5, HELD CONFLICT",
        "CLOSED@5, HELD OUT_OF_ORDER",
        "PROCESSING@5, STALE",
        "SUCCESS@4, STALE",
        "FAILED@4, STALE",
        "SUCCESS@6, ROUTED",
        "FAILED@6, ROUTED",
        "REFUNDED@6, HELD OUT_OF_ORDER",
        "PROCESSING@6, INTERIM"
    })
    void afterASuccess(String next, String outcome) {
        order.push("SUCCESS@5", "amount=5");

        assertThat(order.push(next, "amount=5.00")).isEqualTo(outcome);
    }

    @Test
    void aRefundWaitsForItsSuccessAndIsTheSecondResult() {
        assertThat(order.push("REFUNDED", "")).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(order.push("SUCCESS", "")).isEqualTo("ROUTED");

        assertThat(((Decision.NewResult) order.decide(1)).result().sequence()).isEqualTo(2);
        order.judge(1);
        assertThat(order.push("CHARGED_BACK", "")).isEqualTo("HELD CONFLICT");
    }

    @Test
    void anImportMakesOnlyItsOwnStatusOldNews() {
        order.has("SUCCESS", 5, Source.IMPORT, "", NOW);

        assertThat(order.push("SUCCESS@4", "")).isEqualTo("STALE");
        assertThat(order.push("FAILED@4", "")).isEqualTo("HELD CONFLICT");
    }

    @Test
    void aReviewMayBeDatedTenMinutesAheadAndNoMore() {
        assertThat(reviews.push(dated("SUCCESS", 10 * MINUTE + 1), "")).isEqualTo("HELD CONFLICT");
        assertThat(reviews.push(dated("SUCCESS", 10 * MINUTE), "")).isEqualTo("ROUTED");
        assertThat(order.push(dated("SUCCESS", 60 * MINUTE), ""))
                .as("a number that is no time")
                .isEqualTo("ROUTED");
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1, STALE",
        "5, -1, HELD CONFLICT",
        "5, 1, HELD CONFLICT",
        "60, -1, HELD CONFLICT",
        "60, 1, HELD CONFLICT"
    })
    void aResultThatWasDatedAheadMakesNoLaterReviewStale(long resultMinutes, long reviewMinutes, String outcome) {
        reviews.has("SUCCESS", NOW.toEpochMilli() + resultMinutes * MINUTE, Source.PUSH, "", NOW);

        assertThat(reviews.push(dated("FAILED", reviewMinutes * MINUTE), "")).isEqualTo(outcome);
    }

    @Test
    void aResultThatWasDatedAheadStopsCountingOnceAnotherHasFollowedIt() {
        reviews.has("SUCCESS", NOW.toEpochMilli() + 60 * MINUTE, Source.PUSH, "", NOW);
        reviews.push(dated("FAILED", -3 * MINUTE), "");
        assertThat(reviews.hold(1).detail().toString()).contains("that result was dated in the future");

        assertThat(reviews.release(1).judge(1)).isEqualTo("ROUTED released CONFLICT");
        assertThat(reviews.push(dated("SUCCESS", -2 * MINUTE), "")).isEqualTo("ROUTED");
        assertThat(reviews.push(dated("SUCCESS", -4 * MINUTE), "")).isEqualTo("STALE");
    }

    @Test
    void aResultThatWasDatedALittleAheadMayBeFollowedAtItsOwnTime() {
        reviews.push(dated("SUCCESS", MINUTE), "");

        assertThat(reviews.push(dated("REFUNDED", MINUTE), "")).isEqualTo("ROUTED");
    }

    @Test
    void theHighestOccurrenceCountsEvenIfALowerOneWasDeliveredAfterIt() {
        order.has("SUCCESS", 5, Source.PUSH, "", NOW);
        order.has("FAILED", 3, Source.PUSH, "", NOW);

        assertThat(order.push("SUCCESS@4", "")).isEqualTo("STALE");
    }

    @Test
    void theOldestOccurrenceIsJudgedFirstAndOtherwiseTheFirstToArrive() {
        order.arrive(Source.PUSH, "SUCCESS@2", "");
        order.arrive(Source.PUSH, "PROCESSING@1", "");
        order.arrive(Source.PUSH, "FAILED@1", "");
        order.arrive(Source.PUSH, "SUCCESS@1", "");
        order.arrive(Source.PUSH, "PROCESSING@1", "");
        order.arrive(Source.PUSH, "FAILED@1.0", "");

        assertThat(turns(order, 0)).containsExactly(2L, 3L, 6L, 4L, 5L, 1L);
    }

    @Test
    void ofThoseThatGiveOneResultTheFullestIsFirstAndAReleasedOneLast() {
        order.register("amount=5").cancel();
        order.push("SUCCESS", "");
        order.push("SUCCESS", "currency=USD iban=A");
        order.push("SUCCESS", "amount=5");
        order.push("SUCCESS", "amount=5 currency=USD");
        order.arrive(Source.PUSH, "SUCCESS", "amount=5 currency=USD iban=A");

        assertThat(turns(order, 0)).containsExactly(4L, 3L, 5L, 2L, 1L);
        assertThat(turns(order, 4)).containsExactly(3L, 5L, 2L, 1L, 4L);
    }

    private static List<Long> turns(JudgedOrder order, long released) {
        OrderFacts orderFacts = order.orderFacts();
        List<NotificationFacts> newestFirst = new ArrayList<>(orderFacts.notifications());
        Collections.reverse(newestFirst);
        return NotificationSequence.sorted(newestFirst, orderFacts, id -> id == released).stream()
                .map(NotificationFacts::id)
                .toList();
    }

    private static String dated(String status, long millisAhead) {
        return status + "@" + (NOW.toEpochMilli() + millisAhead);
    }
}
