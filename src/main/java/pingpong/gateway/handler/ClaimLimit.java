package pingpong.gateway.handler;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.settings.worker.MonotonicClock;

/** How many deliveries a handler should have in hand: many if it is quick, one now and then if it is down. */
final class ClaimLimit {
    private static final Logger log = LoggerFactory.getLogger(ClaimLimit.class);
    private static final Duration LONGEST_BETWEEN_PROBES = Duration.ofSeconds(30);

    /** A quick handler is given this much work at a time, so that one commit serves many deliveries. */
    private static final Duration AHEAD = Duration.ofMillis(50);

    private static final int MOST_AHEAD = 256;
    private static final double SLOW_NANOS = 1e9;

    private final String name;
    private final HandlerSettings settings;
    private final MonotonicClock clock;
    private final Set<Long> failedInARow = new HashSet<>();
    private double typicalNanos = SLOW_NANOS;
    private int probes;
    private Instant nextProbe = Instant.MIN;

    ClaimLimit(String name, HandlerSettings settings, MonotonicClock clock) {
        this.name = name;
        this.settings = settings;
        this.clock = clock;
    }

    int wanted() {
        if (isDown()) {
            return clock.instant().isBefore(nextProbe) ? 0 : 1;
        }
        boolean plain = settings.rateLimit() == 0 && failedInARow.isEmpty();
        return settings.concurrency()
                + (plain ? (int) Math.min(MOST_AHEAD, settings.concurrency() * AHEAD.toNanos() / typicalNanos) : 0);
    }

    /** Probes take turns between the queue's ends, so that a run of bad deliveries cannot pass for an outage. */
    boolean newestFirst() {
        return isDown() && probes % 2 == 1;
    }

    /** The destination is there: it took a delivery, or refused just that one. */
    void answered(long nanos) {
        if (isDown()) {
            log.info("The handler {} works again", name);
        }
        typicalNanos = 0.75 * typicalNanos + 0.25 * Math.max(nanos, 1);
        failedInARow.clear();
        probes = 0;
    }

    /** It did not get round to all that it was given. */
    void slowedDown() {
        typicalNanos = SLOW_NANOS;
    }

    void failed(long deliveryId) {
        if (settings.probeAfter() > 0 && !isDown()) {
            failedInARow.add(deliveryId);
            if (isDown()) {
                log.warn("The handler {} seems down, and is now tried with one delivery at a time", name);
            }
        }
        if (isDown() && !clock.instant().isBefore(nextProbe)) {
            Duration wait = settings.backOff().after(++probes);
            nextProbe =
                    clock.instant().plus(wait.compareTo(LONGEST_BETWEEN_PROBES) < 0 ? wait : LONGEST_BETWEEN_PROBES);
        }
    }

    boolean isDown() {
        return settings.probeAfter() > 0 && failedInARow.size() >= settings.probeAfter();
    }
}
