package pingpong.gateway.dispatch;

import java.time.Duration;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.Pool;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.order.Results;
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

    private final Judging judging;
    private final Pool pool;
    private final OutcomeLog outcomes;
    private final TraceJudging traces;
    private final DispatchRoute route;
    private List<Arrival> taken = List.of();
    private int size = LARGEST_BATCH;
    private @Nullable Worker watcher;
    private @Nullable Worker worker;

    InboxConsumer(
            Endpoint endpoint,
            Processor steps,
            Judging judging,
            Results results,
            ResultMessage messages,
            Pool pool,
            OutcomeLog outcomes,
            TraceJudging traces) {
        super(endpoint, steps);
        this.judging = judging;
        this.pool = pool;
        this.outcomes = outcomes;
        this.traces = traces;
        this.route =
                new DispatchRoute(this, results, messages, new RouterDeadline(judging.clock()), new JudgingFailures());
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        worker = Worker.start("judging", judging.inbox().doorbell(), this::judgeSome);
        watcher = Worker.every(Duration.ofSeconds(1), "router-deadline", route.deadline()::enforce);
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
        JudgingFailures failures = route.failures();
        taken = List.of();
        long start = System.nanoTime();
        if (routerRuns()) {
            try {
                List<Judged> batch = pool.inTransaction(() -> judging.run(size, route, arrivals -> taken = arrivals));
                traces.record(batch, start);
                for (Judged judged : batch) {
                    outcomes.record(judged);
                    failures.forget(judged.facts().id());
                }
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
                size = 1;
                failures.rolledBack(e, taken);
                return Duration.ZERO;
            }
        }
        if (taken.isEmpty()) {
            failures.forgetAll();
            return POLL;
        }
        if (System.nanoTime() - start > LONG_BATCH.toNanos()) {
            size = Math.max(1, size / 2);
        } else if (taken.size() == size) {
            size = Math.min(LARGEST_BATCH, size * 2);
        }
        return Duration.ZERO;
    }

    private boolean routerRuns() {
        CamelContext camel = getEndpoint().getCamelContext();
        return camel.isStarted() && DirectRoutes.isRunning(camel, "router");
    }
}
