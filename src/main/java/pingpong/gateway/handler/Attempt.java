package pingpong.gateway.handler;

import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.settings.tracing.TraceSpan;

/** One try at one claimed delivery. Its own thread and the deadline race to end it, and the first counts. */
final class Attempt {
    /** One that has not begun by then is given back, for another node to take: the handler is slow. */
    private static final Duration FRESH = Duration.ofSeconds(3);

    enum State {
        WAITING,
        RUNNING,
        UNUSED,
        DELIVERED,
        FAILED
    }

    private final Delivery delivery;
    private final long askedAt;
    private final SentSecrets secrets = new SentSecrets();
    private State state = State.WAITING;
    private long since = System.nanoTime();
    private long nanos;
    private @Nullable Throwable failure;
    private @Nullable Thread thread;
    private @Nullable Exchange exchange;
    private TraceSpan span = TraceSpan.NONE;

    /** @param askedAt the {@link System#nanoTime()} before the lease was asked for */
    Attempt(Delivery delivery, long askedAt) {
        this.delivery = delivery;
        this.askedAt = askedAt;
    }

    Delivery delivery() {
        return delivery;
    }

    SentSecrets secrets() {
        return secrets;
    }

    synchronized TraceSpan span() {
        return span;
    }

    synchronized State state() {
        return state;
    }

    synchronized @Nullable Throwable failure() {
        return failure;
    }

    /** How long it ran. */
    synchronized long nanos() {
        return nanos;
    }

    /** False if it must not begin after all. */
    synchronized boolean begin(Exchange on, TraceAttempts traces) {
        withdrawIfStale();
        if (state != State.WAITING) {
            return false;
        }
        state = State.RUNNING;
        since = System.nanoTime();
        thread = Thread.currentThread();
        exchange = on;
        span = traces.start(delivery);
        return true;
    }

    /** False if the deadline came first. */
    synchronized boolean end(@Nullable Throwable thrown) {
        if (state != State.RUNNING) {
            return false;
        }
        state = thrown == null ? State.DELIVERED : State.FAILED;
        failure = thrown;
        nanos = System.nanoTime() - since;
        TraceAttempts.end(span, thrown);
        return true;
    }

    synchronized void withdraw() {
        if (state == State.WAITING) {
            state = State.UNUSED;
        }
    }

    synchronized void withdrawIfStale() {
        // The node may also have stood still since it asked, while the lease ran.
        long now = System.nanoTime();
        if (now - since > FRESH.toNanos() || now - askedAt > HandlerQueue.LEASE.toNanos() / 2) {
            withdraw();
        }
    }

    /** Fails it if it has run too long. Its thread may never return, but if it does, it takes no further step. */
    synchronized boolean expire(Duration deadline) {
        if (thread == null || exchange == null || System.nanoTime() - since <= deadline.toNanos()) {
            return false;
        }
        boolean ended = end(new TimeoutException(CallLimits.missed(deadline)));
        if (ended) {
            exchange.setRouteStop(true);
            thread.interrupt();
        }
        return ended;
    }
}
