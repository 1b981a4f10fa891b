package pingpong.gateway.handler;

import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Pool;
import pingpong.gateway.handler.internal.Doorbells;
import pingpong.gateway.handler.internal.HandlerNames;

/** Pauses and resumes a handler, on every node and across restarts. */
public final class Handlers {
    private static final String SET_PAUSED = """
            INSERT INTO gateway.handler (name, paused) VALUES (?, ?)
            ON CONFLICT (name) DO UPDATE SET paused = excluded.paused, not_before = NULL
            """;

    private final Pool pool;
    private final Doorbells doorbells;
    private final AuditTrail audit;

    Handlers(Pool pool, Doorbells doorbells, AuditTrail audit) {
        this.pool = pool;
        this.doorbells = doorbells;
        this.audit = audit;
    }

    public void pause(String name, Attribution act) {
        setPaused(name, true, act);
    }

    /** Also ends a wait that the destination's Retry-After asked for. */
    public void resume(String name, Attribution act) {
        setPaused(name, false, act);
    }

    private void setPaused(String name, boolean paused, Attribution act) {
        pool.transact(() -> {
            HandlerNames.requireKnown(pool, name);
            markPaused(name, paused, act);
        });
    }

    /** Joins the caller's transaction, and makes the handler known. */
    void markPaused(String name, boolean paused, Attribution act) {
        pool.sql().sql(SET_PAUSED).params(name, paused).update();
        audit.record(act, paused ? "pause" : "resume", "handler " + name, null);
        doorbells.ringAfterCommit(name);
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
