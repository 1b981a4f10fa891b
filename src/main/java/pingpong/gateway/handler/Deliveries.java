package pingpong.gateway.handler;

import static pingpong.gateway.database.Sql.column;
import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.worker.Doorbell;

/** The way into the handlers' queues. */
public final class Deliveries {
    private static final String QUEUE = """
            INSERT INTO gateway.delivery (created_at, queued_at, due_at, handler, order_id, sequence)
            SELECT :now, :now, :now, * FROM unnest(:handlers, :orders, :sequences)
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Map<String, Doorbell> doorbells = new ConcurrentHashMap<>();

    /** One result for one handler. */
    public record New(String handler, long orderId, int sequence) {}

    Deliveries(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** Joins the transaction that records the results. */
    public void queue(List<New> deliveries) {
        if (!deliveries.isEmpty()) {
            sql.sql(QUEUE)
                    .param("now", time(clock.instant()))
                    .param("handlers", column("text", deliveries, New::handler))
                    .param("orders", column("bigint", deliveries, New::orderId))
                    .param("sequences", column("integer", deliveries, New::sequence))
                    .update();
            deliveries.stream().map(New::handler).distinct().forEach(this::wake);
        }
    }

    void wake(String handler) {
        AfterCommit.run(doorbell(handler)::ring);
    }

    Doorbell doorbell(String handler) {
        return doorbells.computeIfAbsent(handler, name -> new Doorbell());
    }
}
