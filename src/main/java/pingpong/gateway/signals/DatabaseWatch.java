package pingpong.gateway.signals;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Whether this node could store a notification. Probes read the last finding, so they never wait or use a connection. */
final class DatabaseWatch {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(8);

    private final JdbcClient sql;
    private volatile boolean writable = true;
    private volatile long heardAt = System.nanoTime();

    DatabaseWatch(JdbcClient sql) {
        this.sql = sql;
    }

    void check() {
        try {
            writable = sql.sql("SELECT current_setting('transaction_read_only') = 'off'")
                    .query(Boolean.class)
                    .single();
            heardAt = System.nanoTime();
        } catch (RuntimeException e) {
            writable = false;
            throw e;
        }
    }

    boolean isUp() {
        return writable && System.nanoTime() - heardAt < LONGEST_SILENCE.toNanos();
    }
}
