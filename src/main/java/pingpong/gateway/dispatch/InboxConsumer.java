package pingpong.gateway.dispatch;

import jakarta.persistence.PersistenceException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.transaction.TransactionException;
import pingpong.gateway.database.Pool;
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
    private int size = 1;
    private @Nullable Worker worker;

    InboxConsumer(Endpoint endpoint, Processor route, Batch.Parts parts, Pool pool, OutcomeLog outcomes) {
        super(endpoint, route);
        this.parts = parts;
        this.pool = pool;
        this.outcomes = outcomes;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        worker = Worker.start("judging", parts.inbox().doorbell(), this::judgeSome);
    }

    @Override
    protected void doStop() throws Exception {
        if (worker != null) {
            worker.close();
        }
        super.doStop();
    }

    private Duration judgeSome() {
        if (!routerRuns()) {
            faults.clear();
            return POLL;
        }
        Batch batch = new Batch(parts, this, faults);
        long start = System.nanoTime();
        try {
            List<Judged> judged = pool.inTransaction(() -> batch.run(size));
            judged.forEach(outcomes::record);
        } catch (RuntimeException | StackOverflowError e) {
            size = 1;
            blame(e, batch);
            return Duration.ZERO;
        }
        batch.taken().forEach(arrival -> faults.remove(arrival.id()));
        if (batch.taken().isEmpty()) {
            faults.clear();
        }
        size = System.nanoTime() - start > LONG_BATCH.toNanos()
                ? Math.max(1, size / 2)
                : Math.min(LARGEST_BATCH, size * 2);
        return batch.taken().isEmpty() ? POLL : Duration.ZERO;
    }

    private void blame(Throwable failure, Batch batch) {
        if (failure instanceof Fault fault) {
            faults.put(fault.notificationId(), fault);
        } else if (failure instanceof RuntimeException e
                && (isOutage(e) || batch.taken().isEmpty())) {
            throw e;
        } else if (batch.taken().size() == 1) {
            Fault fault = Fault.unforeseen(batch.taken().get(0), failure);
            Fault earlier = faults.put(fault.notificationId(), fault);
            if (earlier != null && !earlier.inRouter()) {
                // Not even holding it works, so the worker should say so and rest.
                throw fault;
            }
        }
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
