package pingpong.gateway.database.node;

import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.ServiceStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.settings.routes.DirectRoutes;

/** What the live nodes can do, as far as it bears on judging. */
public final class Cluster {
    /** A node that no heartbeat has recorded yet is the newest of all. */
    private static final String OTHERS = """
            SELECT (array_agg(NOT starts_with(rules, :catalogue) ORDER BY started_at DESC) FILTER (
                        WHERE judging AND started_at > (SELECT started_at FROM gateway.node WHERE id = :id)))[1] AS superseded,
                   bool_or(judging AND rules <> :rules) AS differ, bool_or(looks_up) AS looks_up
            FROM gateway.node WHERE id <> :id AND %s
            """.formatted(ThisNode.ALIVE);

    private final JdbcClient sql;
    private final ThisNode node;
    private final CamelContext camel;

    /**
     * @param rules this node's catalogue and routes
     * @param mayJudge whether its catalogue is that of the judging node that started last
     * @param allAlike whether every judging node has these rules
     * @param anyLooksUp whether this or another live node has direct:lookup-order
     */
    public record State(String rules, boolean mayJudge, boolean allAlike, boolean anyLooksUp) {}

    public Cluster(JdbcClient sql, ThisNode node, CamelContext camel) {
        this.sql = sql;
        this.node = node;
        this.camel = camel;
    }

    public static boolean looksUp(CamelContext camel) {
        return DirectRoutes.isDefined(camel, "lookup-order");
    }

    public static boolean judges(CamelContext camel) {
        return camel.isStarted()
                && camel.getRouteController().getRouteStatus("gateway-dispatch") == ServiceStatus.Started
                && DirectRoutes.isRunning(camel, "router");
    }

    public State state() {
        String rules = node.rules();
        return sql.sql(OTHERS)
                .params(Map.of("rules", rules, "catalogue", node.catalogue(), "id", node.id()))
                .query((row, n) -> new State(
                        rules,
                        !row.getBoolean("superseded"),
                        !row.getBoolean("differ"),
                        row.getBoolean("looks_up") || looksUp(camel)))
                .single();
    }
}
