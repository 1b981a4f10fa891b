package pingpong.gateway.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import pingpong.gateway.settings.worker.MonotonicClock;

/** The time that one database and all its nodes share. It ticks as the real one does, and jumps to order. */
public final class TestTime implements MonotonicClock {
    private static final Map<String, TestTime> BY_DATABASE = new ConcurrentHashMap<>();

    private static final String SET_CLOCK = """
            CREATE OR REPLACE FUNCTION gateway.now() RETURNS timestamptz LANGUAGE sql STABLE PARALLEL SAFE
            AS $$ SELECT statement_timestamp() + interval '%d milliseconds' $$;
            """;

    /** While time really passes, the nodes keep sending heartbeats and renewing their leases. */
    private static final String KEEP_ALIVE = """
            LOCK TABLE gateway.node IN EXCLUSIVE MODE;
            UPDATE gateway.node SET started_at = started_at + %1$s, seen_at = seen_at + %1$s;
            UPDATE gateway.handler SET ready_at = ready_at + %1$s
            WHERE name IN (SELECT name FROM gateway.handler FOR NO KEY UPDATE SKIP LOCKED);
            UPDATE gateway.delivery SET leased_until = leased_until + %1$s
            WHERE id IN (SELECT id FROM gateway.delivery WHERE leased_until IS NOT NULL FOR NO KEY UPDATE SKIP LOCKED);
            """;

    private final String database;
    private Duration ahead = Duration.ZERO;
    private Duration skipped = Duration.ZERO;

    private TestTime(String database) {
        this.database = database;
    }

    /** Only that of a {@link TestPostgres} can be advanced. The URL may be a relay's. */
    public static TestTime of(String url) {
        return BY_DATABASE.computeIfAbsent(url.replaceAll("\\?.*", "").replaceAll(".*/", ""), TestTime::new);
    }

    /** A negative step sets the clocks back. The monotonic clock does not follow that. */
    public synchronized void advance(Duration by) {
        Duration step = Duration.ofMillis(by.toMillis());
        String keepAlive =
                step.isNegative() ? "" : KEEP_ALIVE.formatted("interval '" + step.toMillis() + " milliseconds'");
        TestPostgres.named(database)
                .sql()
                .sql("DO $all$ BEGIN " + keepAlive
                        + SET_CLOCK.formatted(ahead.plus(step).toMillis()) + " END $all$")
                .update();
        ahead = ahead.plus(step);
        skipped = step.isNegative() ? skipped : skipped.plus(step);
    }

    public synchronized Instant now() {
        return Instant.now().plus(ahead);
    }

    @Override
    public synchronized long nanos() {
        return System.nanoTime() + skipped.toNanos();
    }
}
