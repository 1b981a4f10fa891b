package pingpong.gateway.receive.inbox;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;

/** What arrived, byte for byte. Each method joins the caller's transaction. */
public final class Payloads {
    public static final String COLUMNS = "p.id, p.received_at, p.body, p.asked_kind, p.asked_order_no";

    private static final String FIND = "SELECT " + COLUMNS + " FROM gateway.payload p WHERE id = ANY (?)";

    /** The sequence knows of a push whose commit is still under way, which the table does not show yet. */
    private static final String LAST_ID =
            "SELECT coalesce(pg_sequence_last_value(pg_get_serial_sequence('gateway.payload', 'id')), 0)";

    /** Ids rise with time, so the primary key serves, and the table needs no index that every answer would pay for. */
    private static final String OLD = """
            SELECT id FROM (SELECT id, received_at FROM gateway.payload WHERE id > ? ORDER BY id LIMIT 500) batch
            WHERE received_at < ? ORDER BY id
            """;

    private final JdbcClient sql;

    public Payloads(JdbcClient sql) {
        this.sql = sql;
    }

    /** Those that have not been purged or erased. */
    public List<Payload> find(Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : sql.sql(FIND).param(Sql.ids(ids)).query(Payloads::arrival).list();
    }

    /** Of those that arrived while tracing was on. */
    public Map<Long, String> traceparents(Collection<Long> ids) {
        Map<Long, String> found = new HashMap<>();
        if (!ids.isEmpty()) {
            sql.sql("SELECT id, traceparent FROM gateway.payload WHERE id = ANY (?) AND traceparent IS NOT NULL")
                    .param(Sql.ids(ids))
                    .query(row -> {
                        found.put(row.getLong("id"), row.getString("traceparent"));
                    });
        }
        return found;
    }

    /** Everything that has arrived so far has this id or a lower one, whatever the nodes' clocks say. */
    public long lastId() {
        return sql.sql(LAST_ID).query(Long.class).single();
    }

    /** Of the next few after an id, those that were received before a time. */
    public List<Long> receivedBefore(Instant time, long afterId) {
        return sql.sql(OLD)
                .params(afterId, Sql.time(time))
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** Returns how many there were. */
    public int remove(Collection<Long> ids) {
        return ids.isEmpty()
                ? 0
                : sql.sql("DELETE FROM gateway.payload WHERE id = ANY (?)")
                        .param(Sql.ids(ids))
                        .update();
    }

    public static Payload arrival(ResultSet row, int number) throws SQLException {
        String askedKind = row.getString("asked_kind");
        return new Payload(
                row.getLong("id"),
                Sql.instant(row, "received_at"),
                row.getBytes("body"),
                askedKind == null ? null : new OrderKey(askedKind, row.getString("asked_order_no")));
    }
}
