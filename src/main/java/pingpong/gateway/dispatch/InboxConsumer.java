package pingpong.gateway.dispatch;

import jakarta.persistence.PersistenceException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.transaction.TransactionException;
import pingpong.gateway.database.Pool;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.routes.DirectRoutes;
import pingpong.gateway.worker.Worker;

/**
 * Judges the inbox in batches, for as long as its route and the router run. After a failure it goes on one at a time
 * and doubles up again, so that the failure finds its owner and undoes nothing of another notification's for good.
 */
final class InboxConsumer extends DefaultConsumer {
    private static final int LARGEST_BATCH = 200;

    /** A batch keeps its orders locked, so a slow router gets smaller ones. */
    private static final Duration LONG_BATCH = Duration.ofMillis(500);

    /** For what other nodes leave; this node's own arrivals ring the doorbell. */
    private static final Duration POLL = Duration.ofMillis(250);

    private final Batch.Parts parts;
    private final Pool pool;
    private final OutcomeLog outcomes;
    private final Map<Long, Fault> faults = new HashMap<>();
    /** A first failure may be a passing one, such as a pause of this node, so only the second holds a notification. */
    private final Set<Long> failedOnce = new HashSet<>();

    private final RouterDeadline deadline;
    private int size = 1;
    private @Nullable Worker watcher;
    private @Nullable Worker worker;

    InboxConsumer(Endpoint endpoint, Processor route, Batch.Parts parts, Pool pool, OutcomeLog outcomes, Clock clock) {
        super(endpoint, route);
        this.parts = parts;
        this.pool = pool;
        this.outcomes = outcomes;
        this.deadline = new RouterDeadline(clock);
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        worker = Worker.start("judging", parts.inbox().doorbell(), this::judgeSome);
        watcher = Worker.every(Duration.ofSeconds(1), "router-deadline", deadline::enforce);
    }

    @Override
    protected void doStop() throws Exception {
        if (worker != null) {
            worker.close();
        }
        if (watcher != null) {
            watcher.close();
        }
        super.doStop();
    }

    private Duration judgeSome() {
        if (!routerRuns()) {
            forget();
            return POLL;
        }
        Batch batch = new Batch(parts, this, faults, deadline);
        long start = System.nanoTime();
        try {
            List<Judged> judged = pool.inTransaction(() -> batch.run(size));
            judged.forEach(outcomes::record);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            size = 1;
            blame(e, batch);
            return Duration.ZERO;
        }
        for (Arrival arrival : batch.taken()) {
            faults.remove(arrival.id());
            failedOnce.remove(arrival.id());
        }
        if (batch.taken().isEmpty()) {
            forget();
        }
        if (System.nanoTime() - start > LONG_BATCH.toNanos()) {
            size = Math.max(1, size / 2);
        } else if (batch.taken().size() == size) {
            size = Math.min(LARGEST_BATCH, size * 2);
        }
        return batch.taken().isEmpty() ? POLL : Duration.ZERO;
    }

    private void blame(Throwable failure, Batch batch) {
        // If the rollback fails too, its failure is the one that is thrown.
        Fault inRouter = batch.fault();
        if (inRouter != null) {
            if (!failedOnce.add(inRouter.notificationId())) {
                faults.put(inRouter.notificationId(), inRouter);
            }
        } else if (failure instanceof RuntimeException e
                && (isOutage(e) || batch.taken().isEmpty())) {
            throw e;
        } else if (batch.taken().size() == 1
                && !failedOnce.add(batch.taken().get(0).id())) {
            Fault fault = Fault.unforeseen(batch.taken().get(0), failure);
            Fault earlier = faults.put(fault.notificationId(), fault);
            if (earlier != null && !earlier.inRouter()) {
                // Not even holding it works, so the worker should say so and rest.
                throw fault;
            }
        }
    }

    private void forget() {
        faults.clear();
        failedOnce.clear();
    }

    private static boolean isOutage(RuntimeException e) {
        return e instanceof TransactionException
                || e instanceof PersistenceException
                || (e instanceof DataAccessException && !(e instanceof DataIntegrityViolationException));
    }

    private boolean routerRuns() {
        CamelContext camel = getEndpoint().getCamelContext();
        return camel.isStarted() && DirectRoutes.isRunning(camel, "router");
    }
}
