package pingpong.gateway.settings.worker;

import java.time.Instant;

/** For waits that are kept in memory. Setting the node's clock does not move it. */
@FunctionalInterface
public interface MonotonicClock {
    long nanos();

    /** Counted from an arbitrary start, so it is never to be stored or shown. */
    default Instant instant() {
        return Instant.EPOCH.plusNanos(nanos());
    }
}
