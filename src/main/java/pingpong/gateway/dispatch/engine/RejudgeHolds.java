package pingpong.gateway.dispatch.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.NotificationSql;
import pingpong.gateway.dispatch.NotificationsOfOrder;
import pingpong.gateway.receive.inbox.Inbox;

/**
 * Has holds judged again that other rules made: at once when this node starts or reloads, and later for those that other
 * nodes make meanwhile. While the nodes' routes differ, only another catalogue counts, or they would undo each other's work.
 */
final class RejudgeHolds {
    private static final Logger log = LoggerFactory.getLogger(RejudgeHolds.class);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(30);
    /** A node with other rules goes on judging until it has seen this one's heartbeat. */
    private static final Duration WHILE_NODES_DIFFER = Duration.ofSeconds(5);

    private static final int AT_ONCE = 10_000;

    /** What the router lacked may have been a setting or a jar, which no fingerprint shows. Nor does one show that polling is on. */
    private static final String CLAIM = """
            WITH claimed AS (
                UPDATE gateway.notification SET rules = :rules
                WHERE id IN (SELECT id FROM gateway.notification
                             WHERE %s AND id > :after
                               AND (NOT starts_with(coalesce(rules, ''), :same) OR :changed AND reason = 'UNROUTED'
                                   OR :changed AND reason = 'UNREGISTERED' AND event_type = ANY (:confirmable))
                             ORDER BY id LIMIT :most FOR UPDATE SKIP LOCKED)
                RETURNING id)
            SELECT id FROM claimed ORDER BY id
            """.formatted(NotificationSql.HELD);

    private final Pool pool;
    private final Inbox inbox;
    private final Cluster cluster;
    private final CamelContext camel;
    private final NotificationsOfOrder ofOrders;
    private String rules = "";
    private long sweptAt;

    RejudgeHolds(Pool pool, Inbox inbox, Cluster cluster, CamelContext camel, NotificationsOfOrder ofOrders) {
        this.pool = pool;
        this.inbox = inbox;
        this.cluster = cluster;
        this.camel = camel;
        this.ofOrders = ofOrders;
    }

    void run() {
        if (!Cluster.judges(camel)) {
            // Another node may judge meanwhile.
            sweptAt = System.nanoTime() - BETWEEN_SWEEPS.toNanos();
            return;
        }
        Cluster.State state = cluster.state();
        boolean changed = !state.rules().equals(rules);
        Duration rest = state.allAlike() ? BETWEEN_SWEEPS : WHILE_NODES_DIFFER;
        if (!state.mayJudge() || (!changed && System.nanoTime() - sweptAt < rest.toNanos())) {
            return;
        }
        String same =
                changed || state.allAlike() ? state.rules() : ofOrders.loader().catalogue();
        long count = 0;
        for (List<Long> ids = queueNext(state.rules(), same, changed, 0);
                !ids.isEmpty();
                ids = queueNext(state.rules(), same, changed, ids.get(ids.size() - 1))) {
            count += ids.size();
        }
        if (!state.anyLooksUp()) {
            ofOrders.holdAllForLookup(DispatchMessages.LOOKUP_ROUTE_MISSING.with());
        }
        rules = state.rules();
        sweptAt = System.nanoTime();
        if (count > 0) {
            log.info("Checking {} held notifications again, since the catalogue or the routes may have changed", count);
        }
    }

    private List<Long> queueNext(String newest, String same, boolean changed, long after) {
        return pool.inTransaction(() -> {
            List<Long> ids = pool.sql()
                    .sql(CLAIM)
                    .params(Map.of("rules", newest, "same", same, "changed", changed, "after", after, "most", AT_ONCE))
                    .param("confirmable", Sql.column("text", confirmableEventTypes(), type -> type))
                    .query((row, n) -> row.getLong(1))
                    .list();
            inbox.judgeAgain(ids);
            return ids;
        });
    }

    private List<String> confirmableEventTypes() {
        return ofOrders.loader().catalog().kinds().stream()
                .filter(kind -> ofOrders.loader().contexts().pollsHere()
                        && kind.settings().unregistered() == KindSettings.Unregistered.CONFIRM)
                .flatMap(kind -> kind.settings().eventTypes().stream())
                .toList();
    }
}
