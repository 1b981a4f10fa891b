package pingpong.gateway.dispatch.holds;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** Which notifications each bulk action took, so that what became of them can be shown. Each is kept for a week. */
record BulkRuns(JdbcClient sql) {
    private static final String ADD = """
            WITH forgotten AS (DELETE FROM gateway.bulk_hold WHERE acted_at < gateway.now() - interval '7 days')
            INSERT INTO gateway.bulk_hold (acted_at, taken) VALUES (gateway.now(), :taken) RETURNING id
            """;

    long add(List<Long> taken) {
        return sql.sql(ADD).param("taken", Sql.ids(taken)).query(Long.class).single();
    }
}
