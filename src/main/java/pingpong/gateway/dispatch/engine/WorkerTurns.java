package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a node's workers may begin a transaction. One at a time makes the largest batches, so another joins only
 * if that one is held up, or there is a backlog. Only one works on a costly order, so that the others stay free.
 */
final class WorkerTurns {
    static final Duration HELD_UP = Duration.ofMillis(200);

    private final Map<Object, Long> busySince = new HashMap<>();
    private @Nullable Object onCostlyOrder;
    private boolean backlog;
    private boolean refused;

    synchronized boolean begin(Object worker) {
        long now = System.nanoTime();
        refused = busySince.values().stream()
                        .filter(since -> now - since < HELD_UP.toNanos())
                        .count()
                > (backlog ? 1 : 0);
        if (!refused) {
            busySince.put(worker, now);
        }
        return !refused;
    }

    /** Returns whether a worker was refused meanwhile, and so may have been woken for work that is still there. */
    synchronized boolean end(Object worker, boolean batchWasFull) {
        busySince.remove(worker);
        backlog = batchWasFull;
        return refused;
    }

    synchronized boolean beginCostly(Object worker) {
        onCostlyOrder = requireNonNullElse(onCostlyOrder, worker);
        return worker.equals(onCostlyOrder);
    }

    synchronized void endCostly(Object worker) {
        if (worker.equals(onCostlyOrder)) {
            onCostlyOrder = null;
        }
    }
}
