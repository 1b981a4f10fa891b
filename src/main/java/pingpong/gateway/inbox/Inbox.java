package pingpong.gateway.inbox;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Database;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.tracing.internal.TraceSpan;
import pingpong.gateway.tracing.internal.Tracing;
import pingpong.gateway.worker.Doorbell;

/** The queue of notifications to judge. Each method joins the caller's transaction on {@link Database#work()}. */
public final class Inbox {
    private static final String ADD_ANSWER = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, asked_kind, asked_order_no, traceparent)
                VALUES (?, 'QUERY', ?, ?, ?, ?) RETURNING id)
            INSERT INTO gateway.inbox (due_at, notification_id) SELECT statement_timestamp(), id FROM stored
            RETURNING notification_id
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Tracing tracing;
    private final Doorbell doorbell;

    Inbox(Database database, InboxQueue queue, Clock clock, Tracing tracing) {
        this.tracing = tracing;
        this.doorbell = queue.doorbell();
        this.sql = database.work().sql();
        this.clock = clock;
    }

    /** Stores the whole answer to a query, and returns its notification's id. */
    public long addAnswer(OrderKey asked, byte[] body) {
        TraceSpan storing = tracing.start(Tracing.Step.STORE, null).with("source", Source.QUERY);
        long id = sql.sql(ADD_ANSWER)
                .params(time(clock.instant()), body, asked.kind(), asked.orderNo())
                .param(storing.traceparent())
                .query(Long.class)
                .single();
        AfterCommit.run(() -> storing.end(null));
        AfterCommit.run(doorbell::ring);
        return id;
    }
}
