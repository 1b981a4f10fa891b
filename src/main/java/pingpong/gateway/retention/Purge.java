package pingpong.gateway.retention;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** Removes all that the gateway keeps of finished notifications' text. It joins the caller's transaction. */
final class Purge {
    private static final String LOCK_NOTIFICATIONS = """
            SELECT id FROM gateway.notification
            WHERE id = ANY (?) AND outcome || '' NOT IN ('HELD', 'PENDING') ORDER BY id FOR UPDATE
            """;

    /** A replay shares this lock, so a delivery cannot become pending while its message goes. */
    private static final String LOCK_RESULTS = """
            SELECT r.notification_id FROM gateway.notification n
            JOIN gateway.result r ON r.order_id = n.order_id AND r.notification_id = n.id
            WHERE n.id = ANY (?) FOR UPDATE OF r SKIP LOCKED
            """;

    private static final String PURGE = """
            WITH finished AS (
                SELECT n.id, n.order_id, n.outcome FROM gateway.notification n
                WHERE n.id = ANY (:ids) AND (n.outcome <> 'ROUTED' OR n.id = ANY (:locked) AND NOT EXISTS (
                    SELECT FROM gateway.result r JOIN gateway.delivery d USING (order_id, sequence)
                    WHERE r.order_id = n.order_id AND r.notification_id = n.id AND d.state || '' IN ('PENDING', 'DEAD')))),
            messages AS (
                UPDATE gateway.result r SET message = NULL FROM finished f
                WHERE r.order_id = f.order_id AND r.notification_id = f.id),
            causes AS (
                UPDATE gateway.notification n SET detail = NULL, differences = NULL, fields = NULL FROM finished f
                WHERE n.id = f.id AND f.outcome = 'DISMISSED')
            DELETE FROM gateway.payload p USING finished f WHERE p.id = f.id
            """;

    private final JdbcClient sql;

    Purge(JdbcClient sql) {
        this.sql = sql;
    }

    /** Returns how many payloads went. Those that are unjudged, held, or not yet delivered everywhere stay. */
    int ifFinished(List<Long> notificationIds) {
        List<Long> judged = lock(LOCK_NOTIFICATIONS, notificationIds);
        return sql.sql(PURGE)
                .param("ids", Sql.ids(judged))
                .param("locked", Sql.ids(lock(LOCK_RESULTS, judged)))
                .update();
    }

    private List<Long> lock(String statement, List<Long> ids) {
        return sql.sql(statement)
                .param(Sql.ids(ids))
                .query((row, n) -> row.getLong(1))
                .list();
    }
}
