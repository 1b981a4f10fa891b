package pingpong.gateway.database;

import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/**
 * Where a look into a queue begins. The index of a queue keeps the entries of finished rows until they are vacuumed, which
 * an old transaction elsewhere prevents. A look from the very beginning would step over all of them, so that is done only
 * now and then, here. A row that appears before the start waits until the next time.
 */
public final class QueueStart {
    private static final long LEAST_NANOS_BETWEEN = Duration.ofMillis(500).toNanos();
    /** A row gets its time a moment before it is committed. */
    private static final Duration MARGIN = Duration.ofMillis(500);

    private final Supplier<Instant> oldest;
    private volatile Instant start = Instant.EPOCH;
    private volatile long nextAt = System.nanoTime();

    /** @param oldest reads the time of the queue's first row, or the present if that is earlier */
    public QueueStart(Supplier<Instant> oldest) {
        this.oldest = oldest;
    }

    public Instant get() {
        long now = System.nanoTime();
        if (now - nextAt >= 0) {
            start = oldest.get().minus(MARGIN);
            // A slow look is repeated less often, but at least every five seconds.
            long rest = Math.min(10 * (System.nanoTime() - now), 10 * LEAST_NANOS_BETWEEN);
            nextAt = System.nanoTime() + Math.max(LEAST_NANOS_BETWEEN, rest);
        }
        return start;
    }
}
