package pingpong.gateway.books;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.worker.Turns;

/**
 * The connections for reports that read a whole period, so that lists, the overview and the alerts keep theirs. Files
 * and totals wait in separate lines, and a long export therefore never holds up the totals.
 */
public final class ReportShare implements AutoCloseable {
    private static final int FILES_AT_ONCE = 2;
    private static final int TOTALS_AT_ONCE = 1;
    private static final int MOST_WAITING = 8;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final Message BUSY = BooksMessages.TOO_MANY_REPORTS.with();

    /** For a large period the planner would rather read all of history once than look up each of the period's rows. */
    private static final String BY_INDEX = """
            SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_memoize = off;
            SET max_parallel_workers_per_gather = 0; SET plan_cache_mode = force_custom_plan
            """;

    private final Pool pool;
    private final Turns files = new Turns(FILES_AT_ONCE, MOST_WAITING, LONGEST_WAIT, BUSY);
    private final Turns totals = new Turns(TOTALS_AT_ONCE, MOST_WAITING, LONGEST_WAIT, BUSY);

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
        Turns.Turn turn = files.take();
        try (turn) {
            return work.apply(pool);
        }
    }

    <T> T forTotals(Function<JdbcClient, T> work) {
        Turns.Turn turn = totals.take();
        try (turn) {
            return pool.inTransaction(() -> work.apply(pool.sql()));
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
