package pingpong.gateway.console.view;

import static pingpong.gateway.database.Sql.instant;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.problem.text.Message;

/**
 * A run of queries to PingPong that had the same answer.
 *
 * @param notificationId the stored answer
 */
public record QueryView(
        Instant firstAt,
        Instant lastAt,
        int times,
        String outcome,
        @Nullable Message detail,
        @Nullable String notificationId) {

    static Listing<QueryView> ofOrder(JdbcClient sql, long orderId) {
        return new Listing<>(
                        sql,
                        "SELECT * FROM gateway.query q",
                        "q",
                        "first_at",
                        (row, n) -> new QueryView(
                                instant(row, "first_at"),
                                instant(row, "last_at"),
                                row.getInt("times"),
                                row.getString("outcome"),
                                Message.parseOrNull(row.getString("detail")),
                                row.getString("notification_id")))
                .where("q.order_id = ?", orderId);
    }
}
