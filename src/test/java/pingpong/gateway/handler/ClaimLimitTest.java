package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;

class ClaimLimitTest {
    @Test
    void aHandlerThatIsDownIsTriedAgainAfterAWait() {
        AtomicLong nanos = new AtomicLong();
        ClaimLimit limit =
                new ClaimLimit("erp", new Binder().bindOrCreate("handlers", HandlerSettings.class), nanos::get);
        LongStream.range(0, 5).forEach(limit::failed);

        assertThat(limit.wanted()).isZero();
        nanos.set(Duration.ofMinutes(1).toNanos());

        assertThat(limit.wanted()).isEqualTo(1);
    }
}
