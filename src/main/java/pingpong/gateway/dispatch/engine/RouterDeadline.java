package pingpong.gateway.dispatch.engine;

import java.time.Duration;
import java.time.Instant;
import java.util.function.LongConsumer;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Limits the time that the router takes for one order's results, since the rest of its transaction waits behind it. */
final class RouterDeadline {
    /** Less than the database lets a transaction stand idle, so that the blame falls on the router. */
    private static final Duration LIMIT = Duration.ofSeconds(20);

    static final Message TOO_LATE = DispatchMessages.ROUTER_TOO_SLOW.with(LIMIT.toSeconds());

    private final MonotonicClock clock;
    private @Nullable Running running;
    private Duration spent = Duration.ZERO;
    private boolean passed;

    private record Running(long notificationId, Exchange exchange, Thread thread, Instant since) {}

    RouterDeadline(MonotonicClock clock) {
        this.clock = clock;
    }

    synchronized void nextOrder() {
        spent = Duration.ZERO;
        passed = false;
    }

    synchronized void begin(long notificationId, Exchange exchange) {
        running = passed ? null : new Running(notificationId, exchange, Thread.currentThread(), clock.instant());
    }

    synchronized void end(boolean reachedRouter) {
        if (running != null && reachedRouter) {
            spent = spent.plus(Duration.between(running.since, clock.instant()));
        }
        running = null;
        if (passed) {
            Thread.interrupted();
        }
    }

    synchronized boolean hasPassed() {
        return passed;
    }

    /** @param ifStuck is given the notification if an earlier call's interrupt has had no effect. The router cannot return meanwhile */
    synchronized void enforce(LongConsumer ifStuck) {
        if (running == null || !clock.instant().plus(spent).isAfter(running.since.plus(LIMIT))) {
            return;
        }
        if (passed) {
            ifStuck.accept(running.notificationId);
        } else {
            passed = true;
            running.exchange.setRouteStop(true);
            running.thread.interrupt();
        }
    }
}
