package pingpong.gateway.dispatch;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.node.ThisNode;

/**
 * Has held notifications judged again when the catalogue or the routes have changed: at once when this node starts or
 * reloads, and later for those held by a node whose rules have since gone, as in a rolling upgrade.
 */
final class CureHolds {
    private static final Logger log = LoggerFactory.getLogger(CureHolds.class);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(30);

    /** They fall due a millisecond apart, so that new notifications do not wait for them all. */
    private static final String AGAIN = """
            WITH cured AS (
                UPDATE gateway.notification SET rules = :rules
                WHERE id IN (SELECT id FROM gateway.notification WHERE outcome = 'HELD' AND (%s) FOR UPDATE SKIP LOCKED)
                RETURNING id)
            INSERT INTO gateway.inbox (due_at, notification_id, again)
            SELECT :now + (row_number() OVER (ORDER BY id) - 1) * interval '1 millisecond', id, true FROM cured
            """;
    /** What the router lacked may have been a setting or a jar, which no fingerprint shows. */
    private static final String ON_CHANGE = AGAIN.formatted("rules <> :rules OR reason = 'UNROUTED'");

    private static final String ORPHANED = AGAIN.formatted(
            "rules <> :rules AND rules NOT IN (SELECT rules FROM gateway.node WHERE " + ThisNode.ALIVE + ")");

    private final JdbcClient sql;
    private final CamelContext camel;
    private final ThisNode node;
    private final Clock clock;
    private String rules = "";
    private long sweptAt;

    CureHolds(JdbcClient sql, CamelContext camel, ThisNode node, Clock clock) {
        this.sql = sql;
        this.camel = camel;
        this.node = node;
        this.clock = clock;
    }

    void run() {
        String now = camel.isStarted() ? node.rules() : "";
        if (now.isEmpty() || (now.equals(rules) && System.nanoTime() - sweptAt < BETWEEN_SWEEPS.toNanos())) {
            return;
        }
        int count = sql.sql(now.equals(rules) ? ORPHANED : ON_CHANGE)
                .param("rules", now)
                .param("now", time(clock.instant()))
                .update();
        rules = now;
        sweptAt = System.nanoTime();
        if (count > 0) {
            log.info("Judging {} held notifications again, since the catalogue or the routes may have changed", count);
        }
    }
}
