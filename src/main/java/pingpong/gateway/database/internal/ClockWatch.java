package pingpong.gateway.database.internal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.postgresql.util.PGInterval;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/**
 * Notices that a clock was set back, and has the {@link StoredWaits} follow it. The latest times are kept in the
 * database, so that this happens once for all nodes, and also if the clock was set while none was running.
 */
public final class ClockWatch {
    private static final Logger log = LoggerFactory.getLogger(ClockWatch.class);
    private static final Duration NEGLIGIBLE = Duration.ofSeconds(2);

    /** While the latest time keeps rising, some node's clock still shows it, and this node's is merely behind. */
    private static final int CHECKS_WITHOUT_A_RISE = 3;

    private final Pool pool;
    private final Clock clock;
    private final List<StoredWaits> waits;
    private Instant lastSeen = Instant.MIN;
    private int unchanged;

    private record LatestTimes(Instant database, Instant node) {}

    public ClockWatch(Pool pool, Clock clock, List<StoredWaits> waits) {
        this.pool = pool;
        this.clock = clock;
        this.waits = waits;
    }

    /** To be called each second, by one thread. */
    public void check() {
        pool.transact(() -> {
            // What a crash loses of this is noticed again.
            pool.sql().sql("SET LOCAL synchronous_commit = off").update();
            LatestTimes latest = pool.sql()
                    .sql("SELECT * FROM gateway.clock FOR UPDATE")
                    .query((row, n) ->
                            new LatestTimes(Sql.instant(row, "database_time"), Sql.instant(row, "node_time")))
                    .single();
            Instant databaseNow = pool.sql()
                    .sql("SELECT clock_timestamp() AS now")
                    .query((row, n) -> Sql.instant(row, "now"))
                    .single();
            Instant database =
                    follow("The database's clock", latest.database, databaseNow, StoredWaits::byDatabaseClock);
            pool.sql()
                    .sql("UPDATE gateway.clock SET database_time = ?, node_time = ?")
                    .params(Sql.time(database), Sql.time(followNodes(latest.node)))
                    .update();
        });
    }

    private Instant followNodes(Instant latest) {
        unchanged = latest.equals(lastSeen) ? unchanged + 1 : 0;
        lastSeen = latest;
        Instant now = clock.instant();
        return now.isBefore(latest) && unchanged < CHECKS_WITHOUT_A_RISE
                ? latest
                : follow("The gateway's clock", latest, now, StoredWaits::byNodeClock);
    }

    /** Returns the latest time from here on. */
    private Instant follow(String which, Instant latest, Instant now, Function<StoredWaits, List<String>> statements) {
        Duration step = Duration.between(now, latest);
        if (step.compareTo(NEGLIGIBLE) < 0) {
            return step.isNegative() ? now : latest;
        }
        PGInterval interval = new PGInterval(0, 0, 0, (int) step.toHours(), step.toMinutesPart(), step.toSecondsPart());
        waits.stream()
                .map(statements)
                .flatMap(List::stream)
                .forEach(statement -> pool.sql()
                        .sql(statement)
                        .param("now", Sql.time(now))
                        .param("step", interval)
                        .update());
        AfterCommit.run(
                () -> log.warn("{} went back by {} s. Waiting work was moved with it", which, step.toSeconds()));
        return now;
    }
}
