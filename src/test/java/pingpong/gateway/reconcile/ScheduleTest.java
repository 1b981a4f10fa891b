package pingpong.gateway.reconcile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.reconcile.Schedule.Waiting;
import pingpong.gateway.reconcile.client.QueryOutcome;

class ScheduleTest {
    static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

    final Schedule schedule = new Schedule(
            Duration.ofHours(1),
            Binder.get(new MockEnvironment()).bindOrCreate("gateway.reconcile", ReconcileSettings.class));

    @Test
    void anOrderIsAskedAboutAtGrowingIntervalsAndLastWhenTheWeekEnds() {
        assertThat(queries(QueryOutcome.ANSWERED, new Waiting(START, null, null)))
                .map(Duration::toHours)
                .containsExactly(
                        1L, 2L, 4L, 8L, 16L, 28L, 40L, 52L, 64L, 76L, 88L, 100L, 112L, 124L, 136L, 148L, 160L, 168L);
    }

    @Test
    void anUnconfirmedPushIsAskedAboutAgainWithinMinutes() {
        assertThat(queries(QueryOutcome.NO_SUCH_ORDER, new Waiting(START, START, null)))
                .map(Duration::toMinutes)
                .startsWith(1L, 2L, 4L, 8L)
                .endsWith(Duration.ofDays(7).toMinutes());
    }

    @Test
    void aPromptedQueryThatFailsIsMadeAgainButNotForEver() {
        assertThat(queries(QueryOutcome.FAILED, new Waiting(null, null, START)))
                .startsWith(Duration.ofMinutes(1), Duration.ofMinutes(2))
                .endsWith(Duration.ofDays(7));
    }

    @Test
    void aFailureStampedByAClockThatIsAheadIsNotRepeatedAtOnce() {
        assertThat(schedule.next(QueryOutcome.FAILED, new Waiting(null, null, START.plusNanos(400)), START))
                .contains(START.plusSeconds(60));
    }

    @Test
    void oneAnswerIsEnoughForAnOrderThatWaitsForNothing() {
        assertThat(queries(QueryOutcome.ANSWERED, new Waiting(null, null, null)))
                .isEmpty();
    }

    @Test
    void aRateLimitedQueryCostsTheOrderNoTime() {
        Instant now = START.plus(Duration.ofDays(2));

        assertThat(schedule.next(QueryOutcome.RATE_LIMITED, new Waiting(START, null, now), now))
                .contains(now);
    }

    List<Duration> queries(QueryOutcome outcome, Waiting waiting) {
        List<Duration> times = new ArrayList<>();
        for (Optional<Instant> next = schedule.next(outcome, waiting, START);
                next.isPresent();
                next = schedule.next(outcome, waiting, next.get())) {
            times.add(Duration.between(START, next.get()));
        }
        return times;
    }
}
