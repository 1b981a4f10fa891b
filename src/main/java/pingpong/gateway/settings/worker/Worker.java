package pingpong.gateway.settings.worker;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import pingpong.gateway.problem.text.Text;

/**
 * A step that Spring's scheduler repeats until it is closed, whatever the step throws. An outage is logged once.
 *
 * <p>Each has a scheduler with one thread to itself, so that a step which hangs delays no other. None is a bean, because
 * that would take the place of an embedding application's scheduler.
 */
public final class Worker implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Worker.class);
    private static final Duration AFTER_FAILURE = Duration.ofMillis(500);
    private static final Duration LAST_STEP = Duration.ofSeconds(10);

    private final String name;
    private final Duration period;
    private final Doorbell doorbell;
    private final Supplier<Duration> step;
    private final ThreadDeaths.Watch watch;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Made in advance, because there may be no memory left when it is needed. */
    private final Runnable schedule = this::schedule;

    private volatile ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
    private boolean failing;

    private Worker(String name, Duration period, Doorbell doorbell, Supplier<Duration> step) {
        this.name = name;
        this.period = period;
        this.doorbell = doorbell;
        this.step = step;
        this.watch = new ThreadDeaths.Watch("gateway-" + name);
        schedule();
    }

    /** The step returns how long to rest before the next, unless the doorbell rings. */
    public static Worker start(String name, Doorbell doorbell, Supplier<Duration> step) {
        return new Worker(name, Duration.ofNanos(1), doorbell, step);
    }

    public static Worker every(Duration period, String name, Runnable step) {
        return new Worker(name, period, new Doorbell(), () -> {
            step.run();
            return Duration.ZERO;
        });
    }

    /** After an Error or an interruption a new scheduler takes over, since the old thread may be in half a transaction. */
    private synchronized void schedule() {
        if (closed.getCount() > 0) {
            scheduler.initiateShutdown();
            ThreadPoolTaskScheduler next = new ThreadPoolTaskScheduler();
            Runnable replaceThread = () -> next.getScheduledThreadPoolExecutor().prestartCoreThread();
            next.setThreadFactory(loop -> newThread(loop, replaceThread));
            next.initialize();
            scheduler = next;
            var unused = next.scheduleWithFixedDelay(this::run, period);
        }
    }

    /** A full heap can also end the thread between two steps, and keep the scheduler from replacing it. */
    private Thread newThread(Runnable loop, Runnable replace) {
        Thread thread = new Thread(loop, "gateway-" + name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((dying, cause) -> recover(cause, replace));
        return thread;
    }

    /** Keeps trying for as long as there is no memory for the remedy. */
    private void recover(Throwable cause, Runnable remedy) {
        watch.died(cause);
        while (closed.getCount() > 0) {
            try {
                Thread.interrupted();
                LockSupport.parkNanos(AFTER_FAILURE.toNanos());
                remedy.run();
                return;
            } catch (Throwable again) {
                watch.died(again);
            }
        }
    }

    private void run() {
        try {
            while (closed.getCount() > 0 && !tryStep()) {
                if (closed.await(AFTER_FAILURE.toMillis(), TimeUnit.MILLISECONDS)) {
                    log.debug("{} was closed while failing", name);
                }
            }
        } catch (Throwable e) {
            recover(e, schedule);
        }
    }

    private boolean tryStep() throws InterruptedException {
        try {
            Duration rest = step.get();
            if (failing) {
                failing = false;
                log.info("{} works again", name);
            }
            // A step may run users' code, which may leave the flag set.
            Thread.interrupted();
            doorbell.await(rest);
            return true;
        } catch (RuntimeException e) {
            if (!failing) {
                failing = true;
                log.warn("{} failed and keeps trying: {}", name, Text.cause(e));
            }
            log.debug("{} failed", name, e);
            Thread.interrupted();
            return false;
        }
    }

    /** It takes no further step. Unlike {@link #close}, this does not wait for the one in progress. */
    public synchronized void stop() {
        closed.countDown();
        watch.close();
        doorbell.ring();
        scheduler.initiateShutdown();
    }

    /** Lets the step in progress end. */
    @Override
    public void close() {
        stop();
        try {
            if (!scheduler.getScheduledExecutor().awaitTermination(LAST_STEP.toMillis(), TimeUnit.MILLISECONDS)) {
                log.debug("{} was closed in the middle of a step", name);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
