package pingpong.gateway.console.retention;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.OldRows;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.OldNotifications;
import pingpong.gateway.handler.OldDeliveries;
import pingpong.gateway.order.OldLookups;
import pingpong.gateway.receive.OldRefusals;
import pingpong.gateway.reconcile.OldQueries;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Walks each owner's table from its oldest row, a small batch at a time, until it reaches those within the retention time. */
final class RemoveOldRows {
    private static final List<OldRows> TABLES = List.of(
            OldNotifications.FINISHED,
            OldDeliveries.FINISHED,
            OldQueries.FINISHED,
            OldLookups.FORGOTTEN,
            OldRefusals.ALL);

    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(50);
    private static final Duration BETWEEN_WALKS = Duration.ofMinutes(10);

    private final JdbcClient sql;
    private final Duration retention;
    private final MonotonicClock clock;
    private Instant nextWalk = Instant.MIN;
    private int table;
    private long after;

    RemoveOldRows(JdbcClient sql, Duration retention, MonotonicClock clock) {
        this.sql = sql;
        this.retention = retention;
        this.clock = clock;
    }

    /** Returns how long to rest. */
    Duration step() {
        Instant now = clock.instant();
        if (now.isBefore(nextWalk)) {
            return Duration.ofSeconds(1);
        }
        after = sql.sql(TABLES.get(table).statement())
                .param("after", after)
                .param("before", Sql.time(Sql.now(sql).minus(retention)))
                .query(Long.class)
                .single();
        if (after == 0 && ++table == TABLES.size()) {
            table = 0;
            nextWalk = now.plus(BETWEEN_WALKS);
        }
        return BETWEEN_BATCHES;
    }
}
