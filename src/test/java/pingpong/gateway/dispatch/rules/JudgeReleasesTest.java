package pingpong.gateway.dispatch.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.catalog.Source;

/** A release waives what the operator was shown, for that version of the order, and nothing else. */
class JudgeReleasesTest {
    private final JudgedOrder order = new JudgedOrder();

    private void releaseAMismatch() {
        order.register("amount=1000 currency=USD").push("SUCCESS", "amount=100 currency=USD");
        order.release(1);
    }

    @Test
    void aReleasedDifferenceIsNotClaimedAsMatched() {
        releaseAMismatch();

        Decision.NewResult made = (Decision.NewResult) order.decide(1);
        assertThat(made.waived()).containsExactly(HoldReason.MISMATCH);
        assertThat(made.matchedFields()).containsExactly("currency");
    }

    @Test
    void eachCheckNeedsItsOwnRelease() {
        order.push("REFUNDED", "");

        assertThat(order.release(1).judge(1)).isEqualTo("HELD OUT_OF_ORDER");
        assertThat(standing()).containsExactlyElementsOf(order.releases(1));
        assertThat(order.release(1).judge(1)).isEqualTo("ROUTED released UNREGISTERED OUT_OF_ORDER");
    }

    @Test
    void aReleaseLapsesWithAnyChangeOfTheRegistration() {
        releaseAMismatch();
        order.register("amount=1000 currency=USD");

        assertThat(order.judge(1)).isEqualTo("HELD MISMATCH");
        assertThat(standing()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"amount=101, HELD MISMATCH", "amount=100, ROUTED released MISMATCH", "'', ROUTED released MISMATCH"})
    void aReleaseLapsesWithANewDisputedValue(String fields, String outcome) {
        releaseAMismatch();
        order.answer("SUCCESS", fields);

        assertThat(order.judge(1)).isEqualTo(outcome);
    }

    @Test
    void aReleaseLapsesWithANewResult() {
        order.register("amount=1000").push("SUCCESS@2", "amount=100");
        order.release(1).push("FAILED@1", "");

        assertThat(order.judge(1)).isEqualTo("HELD MISMATCH");
    }

    @Test
    void aReleaseDoesNotCoverARivalThatComesLater() {
        releaseAMismatch();
        order.push("FAILED", "");
        assertThat(order.judge(1)).isEqualTo("HELD CONFLICT");

        order.release(1).arrive(Source.QUERY, "FAILED", "");
        assertThat(order.judge(1)).isEqualTo("HELD CONFLICT");
        assertThat(standing()).extracting(Release::reason).containsExactly(HoldReason.MISMATCH);
    }

    @Test
    void aReleaseEndsTheWaitForALookup() {
        JudgedOrder delivering = new JudgedOrder("unregistered=deliver");
        delivering.mayLookUp = true;
        delivering.push("SUCCESS", "");
        delivering.release(
                1, Release.of(Checks.NOT_REGISTERED, delivering.orderFacts().version()));

        assertThat(Judge.validReleases(delivering.facts(1), delivering.orderFacts(), delivering.releases(1)))
                .hasSize(1);
        assertThat(delivering.judge(1)).isEqualTo("ROUTED released UNREGISTERED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a1b2"})
    void aReleaseIsReadBackAsItWasStored(String version) {
        Release release = Release.of(Checks.NOT_REGISTERED, version);

        assertThat(Release.parse(release.toString())).isEqualTo(release);
    }

    private List<Release> standing() {
        return Judge.validReleases(order.facts(1), order.orderFacts(), order.releases(1));
    }
}
