package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import pingpong.gateway.testing.TestClock;

class ClaimLimitTest {
    @Test
    void aHandlerThatIsDownIsTriedAgainThoughTheClockWasSetBack() {
        TestClock clock = new TestClock();
        ClaimLimit limit = new ClaimLimit("erp", new Binder().bindOrCreate("handlers", HandlerSettings.class), clock);
        LongStream.range(0, 5).forEach(limit::failed);

        clock.advance(Duration.ofHours(-1));
        limit.wanted();
        clock.advance(Duration.ofMinutes(1));

        assertThat(limit.wanted()).isEqualTo(1);
    }
}
