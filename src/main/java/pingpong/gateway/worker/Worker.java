package pingpong.gateway.worker;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.text.Text;

/**
 * A thread that repeats a step until it is closed, and outlasts the step's failures. An outage is logged once. An Error
 * or an interruption ends the thread, and a new one takes over, since the old one may be left in half a transaction.
 */
public final class Worker implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Worker.class);
    private static final Duration AFTER_FAILURE = Duration.ofMillis(500);
    private static final Duration LAST_STEP = Duration.ofSeconds(10);

    private final String name;
    private final Doorbell doorbell;
    private final Supplier<Duration> step;
    private final ThreadDeaths.Watch watch;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Thread thread;
    private boolean failing;

    private Worker(String name, Doorbell doorbell, Supplier<Duration> step) {
        this.name = name;
        this.doorbell = doorbell;
        this.step = step;
        this.watch = new ThreadDeaths.Watch("gateway-" + name);
        this.thread = newThread();
    }

    /** The step returns how long to rest before the next, unless the doorbell rings. */
    public static Worker start(String name, Doorbell doorbell, Supplier<Duration> step) {
        Worker worker = new Worker(name, doorbell, step);
        worker.thread.start();
        return worker;
    }

    public static Worker every(Duration period, String name, Runnable step) {
        return start(name, new Doorbell(), () -> {
            step.run();
            return period;
        });
    }

    private Thread newThread() {
        Thread next = new Thread(this::run, "gateway-" + name);
        next.setDaemon(true);
        next.setUncaughtExceptionHandler((dying, cause) -> restart(cause));
        return next;
    }

    /** Runs on the dying thread, and keeps trying for as long as there is no memory for another. */
    private void restart(Throwable cause) {
        watch.died(cause);
        while (closed.getCount() > 0) {
            try {
                Thread.interrupted();
                LockSupport.parkNanos(AFTER_FAILURE.toNanos());
                Thread next = newThread();
                thread = next;
                next.start();
                return;
            } catch (Throwable again) {
                watch.died(again);
            }
        }
    }

    private void run() {
        try {
            while (closed.getCount() > 0) {
                once();
            }
        } catch (InterruptedException e) {
            restart(e);
        }
    }

    private void once() throws InterruptedException {
        try {
            Duration rest = step.get();
            if (failing) {
                failing = false;
                log.info("{} works again", name);
            }
            // A step may run users' code, which may leave the flag set.
            Thread.interrupted();
            doorbell.await(rest);
        } catch (RuntimeException e) {
            if (!failing) {
                failing = true;
                log.warn("{} failed and keeps trying: {}", name, Text.cause(e));
            }
            log.debug("{} failed", name, e);
            Thread.interrupted();
            if (closed.await(AFTER_FAILURE.toMillis(), TimeUnit.MILLISECONDS)) {
                log.debug("{} was closed while failing", name);
            }
        }
    }

    /** It takes no further step. Unlike {@link #close}, this does not wait for the one in progress. */
    public void stop() {
        closed.countDown();
        watch.close();
        doorbell.ring();
    }

    /** Lets the step in progress end. */
    @Override
    public void close() {
        stop();
        try {
            thread.join(LAST_STEP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
