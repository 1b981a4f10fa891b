package pingpong.gateway.reconcile;

import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Where a round that failed ends, as each does while the database is down. The next round takes up its work. */
public final class LogFailedRound {
    private static final Logger log = LoggerFactory.getLogger(LogFailedRound.class);

    private final MonotonicClock clock;
    private Instant quietUntil = Instant.MIN;

    public LogFailedRound(MonotonicClock clock) {
        this.clock = clock;
    }

    public synchronized void report(Exception failure) {
        if (!clock.instant().isBefore(quietUntil)) {
            quietUntil = clock.instant().plusSeconds(60);
            log.warn("Polling failed, and will go on by itself: {}", Text.cause(failure));
        }
    }
}
