package pingpong.gateway.worker.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.TestClock;

class SteadyClockTest {
    @Test
    void followsItsSourceForwardAndNeverBack() {
        TestClock source = new TestClock();
        SteadyClock clock = new SteadyClock(source);
        Instant start = clock.instant();

        source.advance(Duration.ofHours(-1));
        assertThat(Duration.between(start, clock.instant()).toMinutes()).isZero();

        source.advance(Duration.ofMinutes(5));
        assertThat(Duration.between(start, clock.instant()).toMinutes()).isBetween(4L, 5L);
    }
}
