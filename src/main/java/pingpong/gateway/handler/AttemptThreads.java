package pingpong.gateway.handler;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** One handler's own threads. A thread whose attempt passes its deadline is written off and replaced. */
final class AttemptThreads implements AutoCloseable {
    /** With this many threads hanging, nothing more is tried until one returns. */
    static final int MOST_HUNG = 64;

    private final int concurrency;
    private final Predicate<Attempt> route;
    private final Runnable onIdle;
    private final ExecutorService executor;
    private final Queue<Attempt> waiting = new ArrayDeque<>();
    private int running;
    private int hung;

    /** @param route runs an attempt, and says whether its thread still counts */
    AttemptThreads(String name, int concurrency, Predicate<Attempt> route, Runnable onIdle) {
        this.concurrency = concurrency;
        this.route = route;
        this.onIdle = onIdle;
        CustomizableThreadFactory factory = new CustomizableThreadFactory("handler-" + name + "-");
        factory.setDaemon(true);
        this.executor = Executors.newCachedThreadPool(factory);
    }

    synchronized void run(List<Attempt> attempts) {
        waiting.addAll(attempts);
        for (int wanted = waiting.size(); wanted > 0 && running < concurrency; wanted--) {
            // Counted only once it has started, which fails when there is no memory for a thread.
            executor.execute(this::work);
            running++;
        }
    }

    synchronized void writeOffOne() {
        running--;
        hung++;
        run(List.of());
    }

    synchronized boolean isExhausted() {
        return hung >= MOST_HUNG;
    }

    private void work() {
        for (Attempt attempt = next(); attempt != null; attempt = next()) {
            if (!stillCounts(attempt)) {
                returned();
                break;
            }
        }
        onIdle.run();
    }

    /** Memory may run out just before or after the route, too. The handler must not lose a thread for good by that. */
    private boolean stillCounts(Attempt attempt) {
        try {
            return route.test(attempt);
        } catch (Error e) {
            attempt.withdraw();
            return attempt.state() != Attempt.State.RUNNING || attempt.end(e);
        }
    }

    private synchronized @Nullable Attempt next() {
        Attempt attempt = waiting.poll();
        if (attempt == null) {
            running--;
        }
        return attempt;
    }

    private synchronized void returned() {
        hung--;
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
