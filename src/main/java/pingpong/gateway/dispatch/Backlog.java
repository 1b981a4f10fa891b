package pingpong.gateway.dispatch;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.worker.internal.SteadyClock;

/**
 * How judging shares the processors while it is behind. Usually a second lane helps. But while many pushes
 * arrive and the processors are full, more judging would only slow the answers. The answers then go first for a few
 * seconds, so that a burst is stored sooner and judged afterwards.
 */
final class Backlog {
    private static final Duration ANSWERS_FIRST = Duration.ofSeconds(5);
    private static final Duration LONGEST_REST = Duration.ofMillis(250);
    private static final double FULL_LOAD = 0.9;

    private final int fullBatch;
    private final LongSupplier pushesStored;
    private final DoubleSupplier cpuLoad;
    private final Clock clock;
    private Instant batchBegan = Instant.EPOCH;
    private long storedBefore;
    private @Nullable Instant behindSince;
    private volatile boolean wantsHelp;

    /** @param cpuLoad from 0 to 1, since it was last asked */
    Backlog(int fullBatch, LongSupplier pushesStored, DoubleSupplier cpuLoad, Clock clock) {
        this.fullBatch = fullBatch;
        this.pushesStored = pushesStored;
        this.cpuLoad = cpuLoad;
        this.clock = new SteadyClock(clock);
    }

    static double machinesLoad() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getCpuLoad();
    }

    boolean wantsHelp() {
        return wantsHelp;
    }

    void beforeBatch() {
        batchBegan = clock.instant();
        storedBefore = pushesStored.getAsLong();
    }

    /** Returns how long the main lane is to leave the processors to the answers. */
    Duration afterBatch(int judged) {
        if (judged < fullBatch) {
            behindSince = null;
            wantsHelp = false;
            return Duration.ZERO;
        }
        Instant now = clock.instant();
        Instant since = behindSince == null ? now : behindSince;
        behindSince = since;
        boolean inBurst = pushesStored.getAsLong() - storedBefore > judged / 2 && cpuLoad.getAsDouble() >= FULL_LOAD;
        wantsHelp = !inBurst;
        if (!inBurst || Duration.between(since, now).compareTo(ANSWERS_FIRST) >= 0) {
            return Duration.ZERO;
        }
        Duration rest = Duration.between(batchBegan, now).multipliedBy(3);
        return rest.compareTo(LONGEST_REST) < 0 ? rest : LONGEST_REST;
    }
}
