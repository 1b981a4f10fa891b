package pingpong.gateway.dispatch;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.worker.internal.SteadyClock;

/** Interrupts a router that hangs on one notification, since all the others wait behind it. */
final class RouterDeadline {
    /** Less than the database lets a transaction stand idle, so that the blame falls on the router. */
    static final Duration LIMIT = Duration.ofSeconds(20);

    private final Clock clock;
    private @Nullable Running running;
    private boolean late;

    private record Running(Exchange exchange, Thread thread, Instant since) {}

    RouterDeadline(Clock clock) {
        this.clock = new SteadyClock(clock);
    }

    synchronized void begin(Exchange exchange) {
        running = new Running(exchange, Thread.currentThread(), clock.instant());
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

    synchronized void enforce() {
        if (running != null && clock.instant().isAfter(running.since.plus(LIMIT))) {
            late = true;
            running.exchange.setRouteStop(true);
            running.thread.interrupt();
        }
    }
}
