package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.DataSourceUtils;
import pingpong.gateway.database.Pool;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/**
 * One thread that judges batch after batch. After a failure it goes on one at a time and doubles up again, so that the
 * failure finds its owner and undoes nothing of another notification's for good.
 */
final class JudgingLane implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(JudgingLane.class);
    private static final Duration WHILE_OFF = Duration.ofMillis(50);

    interface Work {
        /**
         * Runs in a transaction.
         *
         * @param onTaken is told what was taken before anything can fail on it
         */
        List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken);

        Duration restWhenIdle();

        /** Is told of each commit. Unlike a rest, the pause does not end when more work arrives. */
        default Duration pauseAfter(int taken) {
            return Duration.ZERO;
        }
    }

    /**
     * @param longBatch a batch keeps its orders locked, so after one that took longer the next is smaller
     * @param isOn whether it is to take work now
     */
    record Plan(
            String name, Work work, Doorbell doorbell, int largestBatch, Duration longBatch, BooleanSupplier isOn) {}

    /** What all lanes share. */
    record Tools(
            Pool pool, OutcomeLog outcomes, TraceJudging traces, Function<JudgingFailures, DispatchRoute> routes) {}

    private final Plan plan;
    private final Tools tools;
    private volatile Shift shift;

    JudgingLane(Plan plan, Tools tools) {
        this.plan = plan;
        this.tools = tools;
        this.shift = new Shift(new JudgingFailures(), plan.largestBatch);
    }

    boolean isHeldUpByRouter() {
        return shift.route.deadline().isSlow();
    }

    /** A read from a socket ignores interrupts. Its transaction is then ended under it, and a new thread goes on. */
    void enforceDeadline() {
        Shift stuck = shift;
        stuck.route.deadline().enforce(arrival -> {
            log.warn(
                    "The router does not return for notification {}, and ignores interrupts. Checks continue without that call."
                            + " Give the router's data sources and clients a time-out",
                    arrival.id());
            stuck.abandoned = true;
            stuck.worker.stop();
            tools.pool.abort(requireNonNull(stuck.connection));
            shift = new Shift(
                    stuck.route.failures().after(JudgingFailure.inRouter(arrival, RouterDeadline.TOO_LATE)), 1);
        });
    }

    @Override
    public void close() {
        shift.worker.close();
    }

    /** One thread's time at this lane. */
    private final class Shift {
        private final DispatchRoute route;
        private final Worker worker;
        private volatile @Nullable Connection connection;
        private volatile boolean abandoned;
        private List<Arrival> taken = List.of();
        private int size;

        Shift(JudgingFailures failures, int size) {
            this.route = tools.routes.apply(failures);
            this.size = size;
            this.worker = Worker.start(plan.name, plan.doorbell, this::judgeSome);
        }

        private Duration judgeSome() {
            if (!plan.isOn.getAsBoolean()) {
                // Another lane may finish those notifications, and this one would not hear of it.
                route.failures().forgetAll();
                return WHILE_OFF;
            }
            taken = List.of();
            long start = System.nanoTime();
            try {
                List<Judged> batch = tools.pool.inTransaction(() -> {
                    connection = DataSourceUtils.getConnection(tools.pool.dataSource());
                    return plan.work.judge(size, route, arrivals -> taken = arrivals);
                });
                tools.traces.record(batch, start);
                for (Judged judged : batch) {
                    tools.outcomes.record(judged);
                    route.failures().forget(judged.facts().id());
                }
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
                size = 1;
                if (!abandoned) {
                    route.failures().rolledBack(e, taken);
                }
                return Duration.ZERO;
            }
            long took = System.nanoTime() - start;
            LockSupport.parkNanos(plan.work.pauseAfter(taken.size()).toNanos());
            if (taken.isEmpty()) {
                Duration rest = plan.work.restWhenIdle();
                if (!rest.isZero()) {
                    route.failures().forgetAll();
                }
                return rest;
            }
            if (took > plan.longBatch.toNanos()) {
                size = Math.max(1, size / 2);
            } else if (taken.size() == size) {
                size = Math.min(plan.largestBatch, size * 2);
            }
            return Duration.ZERO;
        }
    }
}
