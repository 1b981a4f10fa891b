package pingpong.gateway.order;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.order.LookupQueue.Due;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Claims an order only when it can be asked about at once, so that no claim runs out while it waits for its turn. */
public final class LookupTurns {
    private static final Logger log = LoggerFactory.getLogger(LookupTurns.class);

    /** So that the route can be stopped, and its counts move. */
    private static final Duration LONGEST_ROUND = Duration.ofSeconds(2);

    private final LookupQueue queue;
    private final CamelContext camel;
    private final MonotonicClock clock;
    private final int concurrency;
    private final Map<Due, Instant> asking = new HashMap<>();

    public LookupTurns(LookupQueue queue, CamelContext camel, MonotonicClock clock, LookupSettings settings) {
        this.queue = queue;
        this.camel = camel;
        this.clock = clock;
        this.concurrency = settings.concurrency();
    }

    /** The orders that are due, each as soon as a place is free for it. */
    public Iterator<Due> due() {
        long end = System.nanoTime() + LONGEST_ROUND.toNanos();
        return Stream.generate(() -> claimSome(end))
                .takeWhile(some -> !some.isEmpty())
                .flatMap(List::stream)
                .iterator();
    }

    synchronized void done(Due lookup) {
        asking.remove(lookup);
        notifyAll();
    }

    /** A node with no route to ask leaves them to the nodes that have one. */
    private List<Due> claimSome(long end) {
        try {
            int free = Cluster.looksUp(camel) ? awaitFreePlaces(end) : 0;
            List<Due> claimed = free > 0 ? queue.claimDue(free) : List.of();
            synchronized (this) {
                claimed.forEach(lookup -> asking.put(lookup, clock.instant()));
            }
            return claimed;
        } catch (DataAccessException | InterruptedException e) {
            log.debug("No look-ups in this round; if the database is down, the inbox reports that", e);
            return List.of();
        }
    }

    /** A call that has outlasted its claim gives up its place. */
    private synchronized int awaitFreePlaces(long end) throws InterruptedException {
        asking.values().removeIf(since -> since.plus(LookupQueue.DEADLINE).isBefore(clock.instant()));
        for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
            if (asking.size() < concurrency) {
                return concurrency - asking.size();
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return 0;
    }
}
