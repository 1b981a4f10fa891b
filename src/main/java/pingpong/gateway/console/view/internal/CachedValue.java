package pingpong.gateway.console.view.internal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.worker.internal.SteadyClock;

/**
 * A sum that every open page keeps asking for. While it is quick it is always fresh. Once it is slow, as under a
 * huge backlog, it is kept for twenty times as long as it took, so that watching an incident does not add to it.
 */
public final class CachedValue<T> {
    private static final Duration QUICK = Duration.ofMillis(250);
    private static final int KEPT_TIMES_ITS_COST = 20;

    private final Supplier<T> sum;
    private final Clock clock;
    private @Nullable T kept;
    private Instant keptUntil = Instant.MIN;

    public CachedValue(Supplier<T> sum, Clock clock) {
        this.sum = sum;
        this.clock = new SteadyClock(clock);
    }

    public synchronized T get() {
        Instant start = clock.instant();
        if (kept == null || !start.isBefore(keptUntil)) {
            kept = sum.get();
            Duration cost = Duration.between(start, clock.instant());
            keptUntil = cost.compareTo(QUICK) < 0 ? Instant.MIN : start.plus(cost.multipliedBy(KEPT_TIMES_ITS_COST));
        }
        return kept;
    }
}
