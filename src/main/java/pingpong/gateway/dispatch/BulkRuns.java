package pingpong.gateway.dispatch;

import java.time.Clock;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** Which notifications each bulk action took, so that what became of them can be shown. Each is kept for a week. */
record BulkRuns(JdbcClient sql, Clock clock) {
    private static final String ADD = """
            WITH forgotten AS (DELETE FROM gateway.bulk_hold WHERE acted_at < :now::timestamptz - interval '7 days')
            INSERT INTO gateway.bulk_hold (acted_at, taken) VALUES (:now, :taken) RETURNING id
            """;

    long add(List<Long> taken) {
        return sql.sql(ADD)
                .param("now", Sql.time(clock.instant()))
                .param("taken", Sql.ids(taken))
                .query(Long.class)
                .single();
    }
}
