package pingpong.gateway.console.view;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.function.Supplier;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * Sums that every open page keeps asking for. A quick one is not kept. A slow one, as under a huge backlog, is kept for
 * twenty times as long as it took, so that watching an incident does not add to it.
 */
public final class SlowSums {
    private static final Duration QUICK = Duration.ofMillis(250);
    private static final int KEPT_TIMES_ITS_COST = 20;

    private record Measured<T>(T value, Duration cost) {
        Duration keptFor() {
            return cost.compareTo(QUICK) < 0 ? Duration.ZERO : cost.multipliedBy(KEPT_TIMES_ITS_COST);
        }
    }

    private SlowSums() {}

    /** Each sum has a cache of its own, because loading one key can block another. */
    public static <T> Supplier<T> cached(Supplier<T> sum, MonotonicClock clock) {
        LoadingCache<Supplier<T>, Measured<T>> cache = Caffeine.newBuilder()
                .ticker(clock::nanos)
                .executor(Runnable::run)
                .expireAfter(Expiry.<Supplier<T>, Measured<T>>writing((key, measured) -> measured.keptFor()))
                .build(key -> {
                    long start = clock.nanos();
                    T value = key.get();
                    return new Measured<>(value, Duration.ofNanos(clock.nanos() - start));
                });
        return () -> cache.get(sum).value();
    }
}
