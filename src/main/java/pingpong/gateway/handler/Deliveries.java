package pingpong.gateway.handler;

import static pingpong.gateway.database.Sql.column;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The way into the handlers' queues. */
public final class Deliveries {
    private static final String QUEUE = """
            INSERT INTO gateway.delivery (created_at, queued_at, due_at, handler, order_id, sequence)
            SELECT gateway.now(), gateway.now(), gateway.now(), * FROM unnest(:handlers, :orders, :sequences)
            """;

    private final JdbcClient sql;
    private final Doorbells doorbells;

    /** One result for one handler. */
    public record New(String handler, long orderId, int sequence) {}

    Deliveries(JdbcClient sql, Doorbells doorbells) {
        this.doorbells = doorbells;
        this.sql = sql;
    }

    /** Joins the transaction that records the results. */
    public void queue(List<New> deliveries) {
        if (!deliveries.isEmpty()) {
            sql.sql(QUEUE)
                    .param("handlers", column("text", deliveries, New::handler))
                    .param("orders", column("bigint", deliveries, New::orderId))
                    .param("sequences", column("integer", deliveries, New::sequence))
                    .update();
            deliveries.stream().map(New::handler).distinct().forEach(doorbells::ringAfterCommit);
        }
    }
}
