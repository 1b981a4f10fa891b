package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;

class FailureTest {
    @Test
    void byDefaultTheWaitsGrowFromFiveSecondsToAnHourAndEndAfterThreeDays() {
        HandlerSettings defaults = HandlerOptions.over(new MockEnvironment(), Map.of());
        List<Duration> waits = new ArrayList<>();
        Duration waited = Duration.ZERO;

        for (Duration wait; (wait = fail(defaults, waits.size() + 1, waited, 0)) != null; waited = waited.plus(wait)) {
            waits.add(wait);
        }

        assertThat(waits)
                .startsWith(Duration.ofSeconds(5), Duration.ofSeconds(10))
                .endsWith(Duration.ofHours(1));
        assertThat(waited).isBetween(Duration.ofDays(3), Duration.ofDays(3).plusHours(1));
        assertThat(fail(defaults, 1, Duration.ZERO, 1)).isEqualTo(Duration.ofSeconds(4));
    }

    @ParameterizedTest
    @CsvSource({"concurency, 4, has no option 'concurency'", "concurrency, 0, from 1 to 256", "deadline, soon, deadline"
    })
    void aWrongOptionIsNamed(String option, String value, String message) {
        assertThatThrownBy(() -> HandlerOptions.over(new MockEnvironment(), Map.of(option, value)))
                .hasMessageContaining(message);
    }

    private static Duration fail(HandlerSettings settings, int attempt, Duration waited, double chance) {
        Delivery delivery = new Delivery(1, 1, attempt, 0, waited, false, null, "{}", null);
        return Failure.of(new IOException(), new SentSecrets(), delivery, settings, Instant.EPOCH, chance)
                .retryIn();
    }
}
