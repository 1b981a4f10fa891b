package pingpong.gateway.node.internal;

import org.apache.camel.CamelContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.node.ThisNode;
import pingpong.gateway.routes.DirectRoutes;

/** What the live nodes can do, as far as it bears on which of them judges what. */
public final class Cluster {
    /** Rules that no heartbeat has recorded yet are the newest of all. */
    private static final String STANDING = """
            SELECT NOT coalesce(bool_or(r.id > (SELECT id FROM gateway.rule_set WHERE rules = :rules)), false) AS newest,
                   coalesce(bool_or(n.looks_up), false) AS looks_up
            FROM gateway.node n LEFT JOIN gateway.rule_set r USING (rules) WHERE n.id <> :id AND %s
            """.formatted(ThisNode.ALIVE);

    private final JdbcClient sql;
    private final ThisNode node;
    private final CamelContext camel;

    /**
     * @param rules this node's
     * @param hasNewestRules whether no live node has a catalogue or routes that were first seen after this node's
     * @param anyLooksUp whether this or another live node has direct:lookup-order
     */
    public record Standing(String rules, boolean hasNewestRules, boolean anyLooksUp) {}

    public Cluster(JdbcClient sql, ThisNode node, CamelContext camel) {
        this.sql = sql;
        this.node = node;
        this.camel = camel;
    }

    public static boolean looksUp(CamelContext camel) {
        return DirectRoutes.isDefined(camel, "lookup-order");
    }

    public Standing standing() {
        String rules = node.rules();
        return sql.sql(STANDING)
                .param("rules", rules)
                .param("id", node.id())
                .query((row, n) ->
                        new Standing(rules, row.getBoolean("newest"), row.getBoolean("looks_up") || looksUp(camel)))
                .single();
    }
}
