package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.transaction.TransactionException;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.settings.worker.Doorbell;
import pingpong.gateway.settings.worker.MonotonicClock;
import pingpong.gateway.settings.worker.Worker;

/**
 * One of a node's identical threads, which claim orders and judge them. After a failure it goes on one order at a time and
 * doubles up again, so that the failure finds its order, which is then treated as costly.
 */
final class InboxWorker implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(InboxWorker.class);
    private static final int BATCH = 200;

    /** For what other nodes leave. This node's own work rings the doorbell. */
    private static final Duration POLL = Duration.ofMillis(500);

    private static final Duration UNTIL_A_LOCK_IS_FREE = Duration.ofMillis(100);

    /** What all workers of a node use. */
    record Tools(
            Pool pool,
            Doorbell doorbell,
            Cluster cluster,
            ClaimOrders claim,
            ProcessOrders process,
            OutcomeLog outcomes,
            TraceJudging traces,
            MonotonicClock clock) {}

    private final Tools tools;
    private final DispatchRoute route;
    private final WorkerTurns turns;
    private final CostlyOrders costly;
    private final Worker worker;
    private volatile @Nullable Connection connection;
    private volatile boolean abandoned;
    private List<ClaimOrders.Claimed> claimed = List.of();
    private int most = BATCH;

    InboxWorker(Tools tools, DispatchRoute route, WorkerTurns turns, CostlyOrders costly) {
        this.tools = tools;
        this.route = route;
        this.turns = turns;
        this.costly = costly;
        this.worker = Worker.start("judging", tools.doorbell, this::step);
    }

    private Duration step() {
        if (!Cluster.judges(route.route().getEndpoint().getCamelContext())) {
            return UNTIL_A_LOCK_IS_FREE;
        }
        if (!turns.begin(this)) {
            return WorkerTurns.HELD_UP;
        }
        InboxQueue.Due due;
        int done = 0;
        boolean more;
        try {
            due = tools.claim.inbox().due();
            if (due.toKey()) {
                done += tools.pool.inTransaction(() ->
                        tools.cluster.state().mayJudge() ? tools.claim.inbox().keyAnew() : 0);
            }
            if (due.ordinary()) {
                done += judgeOrdinary();
            }
        } finally {
            more = turns.end(this, done >= BATCH) || done > 0;
        }
        if (due.costly() && turns.beginCostly(this)) {
            try {
                if (more) {
                    tools.doorbell.ring();
                }
                more |= judgeCostly();
            } finally {
                turns.endCostly(this);
            }
        }
        return more ? Duration.ZERO : due.any() ? UNTIL_A_LOCK_IS_FREE : POLL;
    }

    /** Returns how many rows it took. */
    private int judgeOrdinary() {
        Throwable failure = judge(() -> tools.claim.ordinary(most));
        most = failure == null ? Math.min(BATCH, most * 2) : 1;
        if (failure != null && claimed.size() == 1) {
            tools.claim.inbox().markCostly(List.of(claimed.get(0).key()));
        }
        return claimed.stream().mapToInt(one -> one.rows().size()).sum();
    }

    private boolean judgeCostly() {
        Throwable failure = judge(() -> tools.claim.costly(costly.mostRows()));
        if (failure == null) {
            costly.succeeded();
        } else if (!costly.failed(claimed.get(0).rows(), failure)) {
            throw new IllegalStateException("The order " + claimed.get(0).key() + " cannot be checked", failure);
        }
        return !claimed.isEmpty();
    }

    /** One transaction. Returns its failure if one of its orders may be to blame, and throws any other. */
    private @Nullable Throwable judge(Supplier<List<ClaimOrders.Claimed>> claim) {
        claimed = List.of();
        long start = System.nanoTime();
        List<NewOutcome> batch;
        try {
            batch = tools.pool.inTransaction(() -> {
                connection = DataSourceUtils.getConnection(tools.pool.dataSource());
                Cluster.State cluster = tools.cluster.state();
                claimed = cluster.mayJudge() ? claim.get() : List.of();
                return claimed.isEmpty() ? List.of() : tools.process.run(claimed, cluster, route);
            });
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            if (abandoned) {
                return null;
            }
            if (claimed.isEmpty() || isOutage(e)) {
                throw e;
            }
            log.debug("A transaction of judging failed", e);
            return e;
        }
        tools.traces.record(batch, start);
        for (NewOutcome judged : batch) {
            tools.outcomes.record(judged);
            route.failures().forget(judged.facts().id());
        }
        return null;
    }

    private static boolean isOutage(Throwable e) {
        return e instanceof TransactionException
                || e instanceof PersistenceException
                || (e instanceof DataAccessException && !(e instanceof DataIntegrityViolationException));
    }

    /** A read from a socket ignores interrupts. Its transaction is then ended under it, and this worker is given up. */
    boolean abandonIfStuck() {
        route.deadline().enforce(notificationId -> {
            log.warn(
                    "The router does not return for notification {}, and ignores interrupts. Checks continue without that call."
                            + " Give the router's data sources and clients a time-out",
                    notificationId);
            abandoned = true;
            worker.stop();
            route.failures().blameRouter(notificationId, RouterDeadline.TOO_LATE);
            tools.pool.abort(requireNonNull(connection));
            turns.end(this, false);
            turns.endCostly(this);
        });
        return abandoned;
    }

    /** It begins no further transaction. */
    void stop() {
        worker.stop();
    }

    @Override
    public void close() {
        worker.close();
    }
}
