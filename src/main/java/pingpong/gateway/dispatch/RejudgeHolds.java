package pingpong.gateway.dispatch;

import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.database.Sql;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.internal.NotificationSql;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.node.internal.Cluster;

/**
 * Has holds judged again that other rules made: at once when this node starts or reloads, and later for those of nodes
 * that still run older rules. Only a node with the newest catalogue and routes does that.
 */
final class RejudgeHolds {
    private static final Logger log = LoggerFactory.getLogger(RejudgeHolds.class);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(30);
    private static final int AT_ONCE = 10_000;

    /** What the router lacked may have been a setting or a jar, which no fingerprint shows. Nor does one show that polling is on. */
    private static final String CLAIM = """
            WITH claimed AS (
                UPDATE gateway.notification SET rules = :rules
                WHERE id IN (SELECT id FROM gateway.notification
                             WHERE %s AND id > :after AND (rules IS DISTINCT FROM :rules OR :changed AND reason = 'UNROUTED'
                                   OR :changed AND reason = 'UNREGISTERED' AND event_type = ANY (:confirmable))
                             ORDER BY id LIMIT :most FOR UPDATE SKIP LOCKED)
                RETURNING id)
            SELECT id FROM claimed ORDER BY id
            """.formatted(NotificationSql.HELD);

    private final Pool pool;
    private final InboxQueue inbox;
    private final Cluster cluster;
    private final CamelContext camel;
    private final NotificationsOfOrder ofOrders;
    private String rules = "";
    private long sweptAt;

    RejudgeHolds(Pool pool, InboxQueue inbox, Cluster cluster, CamelContext camel, NotificationsOfOrder ofOrders) {
        this.pool = pool;
        this.inbox = inbox;
        this.cluster = cluster;
        this.camel = camel;
        this.ofOrders = ofOrders;
    }

    void run() {
        if (!camel.isStarted()) {
            return;
        }
        Cluster.Standing standing = cluster.standing();
        boolean changed = !standing.rules().equals(rules);
        if (!standing.hasNewestRules() || (!changed && System.nanoTime() - sweptAt < BETWEEN_SWEEPS.toNanos())) {
            return;
        }
        long count = 0;
        for (List<Long> ids = queueNext(standing.rules(), changed, 0);
                !ids.isEmpty();
                ids = queueNext(standing.rules(), changed, ids.get(ids.size() - 1))) {
            count += ids.size();
        }
        if (!standing.anyLooksUp()) {
            ofOrders.holdAllForLookup("no running node has that route");
        }
        rules = standing.rules();
        sweptAt = System.nanoTime();
        if (count > 0) {
            log.info("Checking {} held notifications again, since the catalogue or the routes may have changed", count);
        }
    }

    private List<Long> queueNext(String newest, boolean changed, long after) {
        return pool.inTransaction(() -> {
            List<Long> ids = pool.sql()
                    .sql(CLAIM)
                    .params(Map.of("rules", newest, "changed", changed, "after", after, "most", AT_ONCE))
                    .param("confirmable", Sql.column("text", confirmableEventTypes(), type -> type))
.query((row, n) -> row.getLong(1))
                    .list();
            inbox.judgeAgainGradually(ids);
            return ids;
        });
    }

    private List<String> confirmableEventTypes() {
        return ofOrders.files().catalog().kinds().stream()
                .filter(kind -> ofOrders.files().contexts().pollsHere() && kind.settings().unregistered() == KindSettings.Unregistered.CONFIRM)
                .flatMap(kind -> kind.settings().eventTypes().stream())
                .toList();
    }
}
