package pingpong.gateway.handler;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Records how one handler's attempts are going, for every node to read. Used by the handler's loop alone. */
final class AttemptTrend {
    private static final Duration BETWEEN_SUCCESSES = Duration.ofSeconds(1);

    private static final String FAILED = """
            UPDATE gateway.handler
            SET failing_since = CASE WHEN %s THEN failing_since ELSE gateway.now() END,
                failed_at = gateway.now(), failed_delivery = :delivery, recovered = false, probed = :probed
            WHERE name = :name
            """.formatted(HandlerStates.FAILED_LATELY);

    private static final String SUCCEEDED =
            "UPDATE gateway.handler SET recovered = true, probed = false WHERE name = ? AND NOT recovered";
    private static final String READY = "UPDATE gateway.handler SET ready_at = gateway.now() WHERE name = ?";

    private final String name;
    private final JdbcClient sql;
    private boolean successUnsaved;
    private long nextSuccess = System.nanoTime();
    private long nextReady = System.nanoTime();

    AttemptTrend(String name, JdbcClient sql) {
        this.name = name;
        this.sql = sql;
    }

    void failed(long deliveryId, boolean probed) {
        successUnsaved = false;
        sql.sql(FAILED)
                .param("name", name)
                .param("delivery", deliveryId)
                .param("probed", probed)
                .update();
    }

    void succeeded() {
        successUnsaved = true;
    }

    /** Writes seldom, so that a busy handler pays next to nothing for it. */
    void save(boolean ready) {
        long now = System.nanoTime();
        if (successUnsaved && now - nextSuccess >= 0) {
            sql.sql(SUCCEEDED).param(name).update();
            successUnsaved = false;
            nextSuccess = now + BETWEEN_SUCCESSES.toNanos();
        }
        if (ready && now - nextReady >= 0) {
            sql.sql(READY).param(name).update();
            nextReady = now + HandlerStates.READY_FOR.dividedBy(3).toNanos();
        }
    }
}
