package pingpong.gateway.worker.internal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;

/**
 * For waits that are kept in memory: follows another clock, but runs on when that one is set back. From then on it is
 * ahead of it, so its times are never to be stored or shown.
 */
public final class SteadyClock extends Clock {
    private static final Duration NEGLIGIBLE = Duration.ofSeconds(1);

    private final Clock source;
    private Instant lastRead;
    private long lastNanos = System.nanoTime();
    private Duration ahead = Duration.ZERO;

    public SteadyClock(Clock source) {
        this.source = source;
        this.lastRead = source.instant();
    }

    @Override
    public synchronized Instant instant() {
        long nanos = System.nanoTime();
        Instant read = source.instant();
        Duration lost = Duration.between(read, lastRead.plusNanos(nanos - lastNanos));
        if (lost.compareTo(NEGLIGIBLE) > 0) {
            ahead = ahead.plus(lost);
        }
        lastRead = read;
        lastNanos = nanos;
        return read.plus(ahead);
    }

    @Override
    public ZoneId getZone() {
        return source.getZone();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return new SteadyClock(source.withZone(zone));
    }
}
