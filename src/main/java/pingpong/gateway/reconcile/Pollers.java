package pingpong.gateway.reconcile;

import java.sql.Array;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.ThisNode;
import pingpong.gateway.order.OrderSql;

/** What the live nodes poll between them, so that one with other settings leaves the others' work alone. */
final class Pollers {
    /** A node announces itself again with each sweep, so a row that is removed too early comes back. */
    private static final String ANNOUNCE = """
            WITH forgotten AS (DELETE FROM gateway.poller
                               WHERE node_id <> :id AND node_id NOT IN (SELECT id FROM gateway.node))
            INSERT INTO gateway.poller (node_id, kinds, overdue_after_ms) VALUES (:id, :kinds, :overdueAfter)
            ON CONFLICT DO NOTHING
            """;

    private static final String OTHERS = """
            SELECT kinds, overdue_after_ms FROM gateway.node LEFT JOIN gateway.poller ON node_id = id
            WHERE id <> :id AND %s
            """.formatted(ThisNode.ALIVE);

    /** A node that has not announced itself may query anything: it is just starting. */
    private static final String KINDS_IN_USE = """
            SELECT kind FROM gateway.orders WHERE %s AND overdue_at IS NULL AND queries = 0 AND next_query_at IS NOT NULL
            UNION SELECT coalesce(setup_fault_kind, '') FROM gateway.polling
            """.formatted(OrderSql.AWAITED);

    /**
     * The live nodes' settings, taken together.
     *
     * @param kinds those that some node may query
     * @param overdueAfter the shortest time after which some node marks an order
     */
    record Together(Set<String> kinds, Duration overdueAfter) {}

    private final JdbcClient sql;
    private final String nodeId;
    private final List<String> ownKinds;
    private final Duration ownOverdueAfter;

    Pollers(JdbcClient sql, String nodeId, List<String> ownKinds, Duration ownOverdueAfter) {
        this.sql = sql;
        this.nodeId = nodeId;
        this.ownKinds = ownKinds;
        this.ownOverdueAfter = ownOverdueAfter;
    }

    void announce() {
        sql.sql(ANNOUNCE)
                .param("id", nodeId)
                .param("kinds", Sql.column("text", ownKinds, kind -> kind))
                .param("overdueAfter", ownOverdueAfter.toMillis())
                .update();
    }

    Together together() {
        Set<String> kinds = new HashSet<>(ownKinds);
        List<Duration> overdueAfter = new ArrayList<>(List.of(ownOverdueAfter));
        List<Boolean> announced = sql.sql(OTHERS)
                .param("id", nodeId)
                .query((row, number) -> {
                    Array theirs = row.getArray("kinds");
                    if (theirs != null) {
                        kinds.addAll(List.of((String[]) theirs.getArray()));
                        overdueAfter.add(Duration.ofMillis(row.getLong("overdue_after_ms")));
                    }
                    return theirs != null;
                })
                .list();
        if (announced.contains(false)) {
            kinds.addAll(sql.sql(KINDS_IN_USE).query(String.class).list());
        }
        return new Together(kinds, Collections.min(overdueAfter));
    }
}
