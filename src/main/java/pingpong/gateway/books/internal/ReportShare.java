package pingpong.gateway.books.internal;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;

/**
 * The connections for reports that read a whole period, so that lists, the overview and the alerts keep theirs. Files
 * and totals wait in separate lines, and a long export therefore never holds up the totals.
 */
public final class ReportShare implements AutoCloseable {
    private static final int FILES_AT_ONCE = 2;
    private static final int TOTALS_AT_ONCE = 1;
    private static final int MOST_WAITING = 8;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    /** For a large period the planner would rather read all of history once than look up each of the period's rows. */
    private static final String BY_INDEX = """
            SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_memoize = off;
            SET max_parallel_workers_per_gather = 0; SET plan_cache_mode = force_custom_plan
            """;

    private final Pool pool;
    private final Line files = new Line(FILES_AT_ONCE);
    private final Line totals = new Line(TOTALS_AT_ONCE);

    ReportShare(Database database) {
        pool = database.open("books", FILES_AT_ONCE + TOTALS_AT_ONCE, Duration.ofMinutes(10), BY_INDEX);
    }

    /** Writes an export or reads a statement, in one transaction, when its turn has come. */
    public void forFile(Consumer<JdbcClient> work) {
        inTurnOfFiles(pool -> pool.inTransaction(() -> {
            work.accept(pool.sql());
            return true;
        }));
    }

    /** For work that has something to do before its transaction. */
    <T> T inTurnOfFiles(Function<Pool, T> work) {
        return files.inTurn(() -> work.apply(pool));
    }

    <T> T forTotals(Function<JdbcClient, T> work) {
        return totals.inTurn(() -> pool.inTransaction(() -> work.apply(pool.sql())));
    }

    @Override
    public void close() {
        pool.close();
    }

    private static final class Line {
        private final Semaphore running;
        private final Semaphore admitted;

        Line(int atOnce) {
            running = new Semaphore(atOnce, true);
            admitted = new Semaphore(atOnce + MOST_WAITING);
        }

        <T> T inTurn(Supplier<T> work) {
            return holding(admitted, Duration.ZERO, () -> holding(running, LONGEST_WAIT, work));
        }

        private static <T> T holding(Semaphore permits, Duration wait, Supplier<T> work) {
            try {
                if (!permits.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw Problem.busy("Too many other reports are being made. Try again when they have finished");
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw Problem.busy("The gateway is stopping");
            }
            try {
                return work.get();
            } finally {
                permits.release();
            }
        }
    }
}
