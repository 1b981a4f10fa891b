package pingpong.gateway.console.access;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import pingpong.gateway.settings.worker.BackOff;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * Makes a source of wrong passwords wait, twice as long after each. A right password does not clear the count, or a
 * busy client behind the same proxy would keep clearing it for a guesser.
 */
final class Guesses {
    private static final int FREE = 5;
    private static final BackOff WAIT = new BackOff(Duration.ofSeconds(1), Duration.ofMinutes(5));
    private static final Duration FORGOTTEN_AFTER = Duration.ofMinutes(15);
    private static final int MOST_SOURCES = 10_000;

    private record Wrong(int times, Instant last) {
        Instant nextTry() {
            return times < FREE ? Instant.MIN : last.plus(WAIT.after(times - FREE + 1));
        }
    }

    private final Map<String, Wrong> bySource = new LinkedHashMap<>();
    private final MonotonicClock clock;

    Guesses(MonotonicClock clock) {
        this.clock = clock;
    }

    /** One at a time, so that guesses sent together are counted before the next is looked at. */
    synchronized boolean attempt(String source, BooleanSupplier isRight) {
        Instant now = clock.instant();
        Wrong wrong = bySource.get(source);
        if (wrong != null && now.isBefore(wrong.nextTry())) {
            throw new TooManyGuesses(
                    Duration.between(now, wrong.nextTry()).minusNanos(1).toSeconds() + 1);
        }
        if (isRight.getAsBoolean()) {
            return true;
        }
        int before = wrong == null || now.isAfter(wrong.last().plus(FORGOTTEN_AFTER)) ? 0 : wrong.times();
        bySource.remove(source);
        bySource.put(source, new Wrong(before + 1, clock.instant()));
        if (bySource.size() > MOST_SOURCES) {
            bySource.remove(bySource.keySet().iterator().next());
        }
        return false;
    }
}
