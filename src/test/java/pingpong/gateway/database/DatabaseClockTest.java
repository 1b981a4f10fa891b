package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DatabaseClockTest {
    private Instant database = Instant.parse("2026-01-16T00:00:00Z");
    private Duration reply = Duration.ZERO;
    private long nanos;
    private final DatabaseClock clock = new DatabaseClock(this::read, () -> nanos);

    @Test
    void itRunsOnBetweenReadingsAndFollowsAStepEitherWay() {
        pass(Duration.ofMinutes(5));
        assertThat(clock.instant()).isEqualTo(database);

        for (int hours : new int[] {3, -5}) {
            database = database.plus(Duration.ofHours(hours));
            clock.synchronise();
            assertThat(clock.instant()).isEqualTo(database);
        }
    }

    @Test
    void aSlowReplyDoesNotPutItBehind() {
        reply = Duration.ofSeconds(30);

        clock.synchronise();

        assertThat(clock.instant()).isEqualTo(database);
    }

    private Instant read() {
        Instant read = database;
        pass(reply);
        return read;
    }

    private void pass(Duration time) {
        nanos += time.toNanos();
        database = database.plus(time);
    }
}
