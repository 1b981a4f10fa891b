package pingpong.gateway.database.node;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.lang.management.ManagementFactory;
import java.sql.Types;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.settings.routes.RouteLoader;

/** Tells the other nodes that this one is alive, and by which rules it judges. */
public final class ThisNode implements AutoCloseable {
    /** The condition on gateway.node for those that are alive. */
    public static final String ALIVE = "seen_at > gateway.now() - interval '20 seconds'";

    /**
     * When the clock has been set back, all rows follow it by the same step. A silent node then stays silent, and the
     * starts stay in their sequence with each other and with the deaths. A row that another node has moved meanwhile is left.
     */
    private static final String FOLLOW_CLOCK = """
            UPDATE gateway.node SET started_at = started_at - ahead, seen_at = seen_at - ahead
            FROM (SELECT id, seen_at AS seen, max(seen_at) OVER () - gateway.now() AS ahead FROM gateway.node) was
            WHERE node.id = was.id AND seen_at = seen AND ahead > interval '20 seconds'
            """;

    /** After a smaller step back, a node dates its own start again. */
    private static final String BEAT = """
            WITH forgotten AS (DELETE FROM gateway.node WHERE id <> :id AND seen_at < gateway.now() - interval '1 hour')
            INSERT INTO gateway.node (id, host, started_at, seen_at, rules, reload_error, looks_up, judging, stopped_routes)
            VALUES (:id, :host, gateway.now() - :uptime * interval '1 millisecond', gateway.now(),
                    :rules, :reloadError, :looksUp, :judging, :stopped)
            ON CONFLICT (id) DO UPDATE
            SET started_at = CASE WHEN node.seen_at > excluded.seen_at THEN excluded.started_at ELSE node.started_at END,
                seen_at = excluded.seen_at, rules = excluded.rules, reload_error = excluded.reload_error,
                looks_up = excluded.looks_up, judging = excluded.judging, stopped_routes = excluded.stopped_routes
            """;

    private final String id = UUID.randomUUID().toString();
    private final JdbcClient sql;
    private final String catalog;
    private final RouteLoader routes;

    private final long startedAt = System.nanoTime();

    ThisNode(JdbcClient sql, Catalog catalog, RouteLoader routes) {
        this.sql = sql;
        this.catalog = catalog.fingerprint();
        this.routes = routes;
    }

    public String id() {
        return id;
    }

    /** The catalogue's fingerprint, followed by that of the user's routes. */
    public String rules() {
        return catalog + Sha256.hex(routes.fingerprint(), 12);
    }

    public String catalogue() {
        return catalog;
    }

    /** Says nothing until the routes are loaded, since the other nodes would take its rules for different ones. */
    void beat(boolean looksUp, boolean judging, List<String> stoppedRoutes) {
        if (routes.fingerprint().isEmpty()) {
            return;
        }
        sql.sql(FOLLOW_CLOCK).update();
        sql.sql(BEAT)
                .param("id", id)
                .param("host", ManagementFactory.getRuntimeMXBean().getName())
                .param("uptime", NANOSECONDS.toMillis(System.nanoTime() - startedAt))
                .param("rules", rules())
                .param("looksUp", looksUp)
                .param("judging", judging)
                .param("stopped", Sql.column("text", stoppedRoutes, route -> route))
                .param("reloadError", routes.reloadError(), Types.VARCHAR)
                .update();
    }

    @Override
    public void close() {
        sql.sql("DELETE FROM gateway.node WHERE id = ?").param(id).update();
    }
}
