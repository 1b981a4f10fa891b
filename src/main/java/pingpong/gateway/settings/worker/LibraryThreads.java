package pingpong.gateway.settings.worker;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Tomcat takes connections, and Quartz starts polling, on single threads that an OutOfMemoryError ends for good. Neither
 * library starts them again or hands them out, so they are found by name, and given a handler that runs their loop anew.
 */
public final class LibraryThreads implements AutoCloseable {
    private static final Pattern NAMES = Pattern.compile("gateway-quartz|https?-.*-(Acceptor|Poller)");
    private static final Duration AFTER_DEATH = Duration.ofMillis(500);

    private final Map<String, ThreadDeaths.Watch> watches = new ConcurrentHashMap<>();
    private final Pattern names;
    private final Worker finder;

    public LibraryThreads() {
        this(NAMES);
    }

    LibraryThreads(Pattern names) {
        this.names = names;
        this.finder = Worker.every(Duration.ofSeconds(2), "library-threads", this::find);
    }

    private void find() {
        Thread[] threads = new Thread[Thread.activeCount() * 2];
        int count = Thread.enumerate(threads);
        for (int i = 0; i < count; i++) {
            Thread thread = threads[i];
            if (names.matcher(thread.getName()).matches()
                    && thread.getUncaughtExceptionHandler() instanceof ThreadGroup) {
                ThreadDeaths.Watch watch = watches.computeIfAbsent(thread.getName(), ThreadDeaths.Watch::new);
                thread.setUncaughtExceptionHandler((dying, cause) -> runAgain(dying, cause, watch));
            }
        }
    }

    /** The loop returns when its library shuts down. */
    private static void runAgain(Runnable loop, Throwable cause, ThreadDeaths.Watch watch) {
        watch.died(cause);
        while (true) {
            try {
                LockSupport.parkNanos(AFTER_DEATH.toNanos());
                loop.run();
                return;
            } catch (Throwable again) {
                watch.died(again);
            }
        }
    }

    @Override
    public void close() {
        finder.close();
        watches.values().forEach(ThreadDeaths.Watch::close);
    }
}
