package pingpong.gateway.reconcile;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/** One rate limit for all nodes. No turn is booked ahead, so a pause stops them all. */
final class QueryRateLimit {
    /** A clock that is set back ends the wait and any pause, or new pushes would wait for it to be confirmed. */
    private static final String TAKE_TURN = """
            UPDATE gateway.polling
            SET not_before = gateway.now()
                + make_interval(secs => :gap * CASE WHEN slowed_until > gateway.now() THEN slowdown ELSE 1 END),
                paused_until = CASE WHEN paused_until <= gateway.now() THEN paused_until END, limited_at = gateway.now()
            WHERE coalesce(greatest(not_before, paused_until) <= gateway.now(), true) OR %s
            """.formatted(Sql.clockWentBackSince("limited_at"));

    private static final String MICROS_TO_NEXT_TURN = """
            SELECT (extract(epoch FROM greatest(not_before, paused_until) - gateway.now()) * 1e6)::bigint
            FROM gateway.polling
            """;

    private static final String PAUSE = """
            UPDATE gateway.polling SET paused_until = greatest(paused_until, gateway.now() + make_interval(secs => :pause))
            """;

    /** The queries that were under way together are refused together, and count as one refusal. */
    private static final String SLOW_DOWN = """
            UPDATE gateway.polling
            SET slowdown = CASE WHEN slowed_until IS NULL OR slowed_until <= gateway.now() THEN 2
                                WHEN paused_until > gateway.now() THEN slowdown
                                ELSE least(slowdown * 2, 64) END,
                slowed_until = greatest(slowed_until, gateway.now() + make_interval(secs => :pause) + interval '5 min')
            """;

    private final Pool pool;
    private final double gapSeconds;

    QueryRateLimit(Pool pool, ReconcileSettings settings) {
        this.pool = pool;
        gapSeconds = 1 / settings.rate();
    }

    /** Waits for leave to make one query; false if that would take longer than {@code patience}. */
    boolean awaitTurn(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (pool.sql().sql(TAKE_TURN).param("gap", gapSeconds).update() == 0) {
            long micros = pool.sql().sql(MICROS_TO_NEXT_TURN).query(Long.class).single();
            if (Math.max(micros, 0) * 1000 >= deadline - System.nanoTime()) {
                return false;
            }
            TimeUnit.MICROSECONDS.sleep(micros);
        }
        return true;
    }

    void pause(Duration pause) {
        pool.sql().sql(PAUSE).param("pause", pause.toMillis() / 1000.0).update();
    }

    /** Pauses, and halves the rate until five minutes have passed without another refusal. */
    void slowDown(Duration pause) {
        pool.transact(() -> {
            pool.sql().sql(SLOW_DOWN).param("pause", pause.toMillis() / 1000.0).update();
            pause(pause);
        });
    }
}
