package pingpong.gateway.dispatch;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.worker.internal.SteadyClock;

/** Interrupts a router that hangs on one notification, since the rest of its batch waits behind it. */
final class RouterDeadline {
    /** Less than the database lets a transaction stand idle, so that the blame falls on the router. */
    private static final Duration LIMIT = Duration.ofSeconds(20);

    private static final Duration SLOW = Duration.ofMillis(200);

    static final String TOO_LATE = "The router took over " + LIMIT.toSeconds() + " s";

    private final Clock clock;
    private @Nullable Running running;
    private boolean late;

    private record Running(Arrival arrival, Exchange exchange, Thread thread, Instant since) {}

    RouterDeadline(Clock clock) {
        this.clock = new SteadyClock(clock);
    }

    synchronized void begin(Arrival arrival, Exchange exchange) {
        running = new Running(arrival, exchange, Thread.currentThread(), clock.instant());
        late = false;
    }

    /** Whether it was too late. */
    synchronized boolean end() {
        running = null;
        if (late) {
            Thread.interrupted();
        }
        return late;
    }

    synchronized boolean isSlow() {
        return running != null && clock.instant().isAfter(running.since.plus(SLOW));
    }

    /** @param ifStuck is called if an earlier call's interrupt has had no effect. The router cannot return meanwhile */
    synchronized void enforce(Consumer<Arrival> ifStuck) {
        if (running == null || !clock.instant().isAfter(running.since.plus(LIMIT))) {
            return;
        }
        if (late) {
            ifStuck.accept(running.arrival);
        } else {
            late = true;
            running.exchange.setRouteStop(true);
            running.thread.interrupt();
        }
    }
}
