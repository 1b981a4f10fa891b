package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.testing.TestClock;

class BacklogTest {
    private final TestClock clock = new TestClock();
    private long pushes;
    private double load;
    private final Backlog backlog = new Backlog(200, () -> pushes, () -> load, clock);

    private Duration batch(int judged, int pushesMeanwhile, double cpuLoad) {
        backlog.beforeBatch();
        clock.advance(Duration.ofMillis(40));
        pushes += pushesMeanwhile;
        load = cpuLoad;
        return backlog.afterBatch(judged);
    }

    @Test
    void whileItKeepsUpItNeitherPausesNorWantsHelp() {
        assertThat(batch(199, 1000, 1)).isZero();
        assertThat(backlog.wantsHelp()).isFalse();
    }

    /** No or few pushes arrive; a processor is free; the load is not known. */
    @ParameterizedTest
    @CsvSource({"0, 1", "100, 1", "1000, 0.5", "1000, -1", "1000, NaN"})
    void aBacklogGetsASecondLaneUntilItIsGone(int pushesMeanwhile, double cpuLoad) {
        assertThat(batch(200, pushesMeanwhile, cpuLoad)).isZero();
        assertThat(backlog.wantsHelp()).isTrue();

        batch(3, 0, 0);

        assertThat(backlog.wantsHelp()).isFalse();
    }

    @Test
    void answersGoFirstInABurstThatFillsTheProcessors() {
        assertThat(batch(200, 101, 1)).isBetween(Duration.ofMillis(120), Duration.ofMillis(250));
        assertThat(backlog.wantsHelp()).isFalse();
    }

    @Test
    void theyGoFirstOnlyForFiveSecondsOfEachBacklog() {
        batch(200, 1000, 1);
        clock.advance(Duration.ofSeconds(5));

        assertThat(batch(200, 1000, 1)).isZero();
        batch(200, 0, 1);
        assertThat(batch(200, 1000, 1)).isZero();

        batch(0, 0, 0);
        assertThat(batch(200, 1000, 1)).isPositive();
    }
}
