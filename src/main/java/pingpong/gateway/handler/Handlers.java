package pingpong.gateway.handler;

import java.util.regex.Pattern;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;

/** Pauses and resumes a handler, on every node and across restarts. */
public final class Handlers {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}._-]{1,60}");
    private static final String IS_KNOWN = """
            SELECT EXISTS (SELECT FROM gateway.handler WHERE name = :name)
                OR EXISTS (SELECT FROM gateway.delivery WHERE handler = :name AND state = 'PENDING')
            """;
    private static final String SET_PAUSED = """
            INSERT INTO gateway.handler (name, paused) VALUES (?, ?)
            ON CONFLICT (name) DO UPDATE SET paused = excluded.paused, not_before = NULL
            """;

    private final Pool pool;
    private final Deliveries deliveries;
    private final AuditTrail audit;

    Handlers(Pool pool, Deliveries deliveries, AuditTrail audit) {
        this.pool = pool;
        this.deliveries = deliveries;
        this.audit = audit;
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    public void pause(String name, Attribution act) {
        setPaused(name, true, act);
    }

    /** Also ends a wait that the destination's Retry-After asked for. */
    public void resume(String name, Attribution act) {
        setPaused(name, false, act);
    }

    /** A handler is known once it has had a route, or while deliveries wait for it. */
    void requireKnown(String name) {
        if (!isName(name)
                || !pool.sql()
                        .sql(IS_KNOWN)
                        .param("name", name)
                        .query(Boolean.class)
                        .single()) {
            throw Problem.notFound("There is no handler named '" + Text.line(name, 60) + "'");
        }
    }

    private void setPaused(String name, boolean paused, Attribution act) {
        pool.transact(() -> {
            requireKnown(name);
            pool.sql().sql(SET_PAUSED).params(name, paused).update();
            audit.record(act, paused ? "pause" : "resume", "handler " + name, null);
            deliveries.wake(name);
        });
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void pause(String name, Act act) {
        pause(name, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void resume(String name, Act act) {
        resume(name, act.attribution());
    }
}
