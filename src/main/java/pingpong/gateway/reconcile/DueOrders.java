package pingpong.gateway.reconcile;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.text.Json;

/** The orders whose query is due, as a queue from which any node may take. */
final class DueOrders {
    private static final String FIRST_DUE = """
            SELECT id FROM gateway.orders
            WHERE next_query_at <= :now AND kind = ANY(:kinds) AND coalesce(query_lease <= clock_timestamp(), true)
            ORDER BY next_query_at LIMIT 1
            """;

    /** If this node dies, the order comes due again as its lease ends. */
    private static final String CLAIM = """
            UPDATE gateway.orders o
            SET next_query_at = :fallback, query_lease = clock_timestamp() + make_interval(secs => :lease)
            WHERE id = (%s FOR NO KEY UPDATE SKIP LOCKED)
            RETURNING id, kind, order_no, client_id, expected, query_lease, next_query_at,
                (SELECT fields FROM gateway.notification n
                 WHERE n.order_id = o.id AND n.outcome = 'HELD' AND n.fields IS NOT NULL
                 ORDER BY n.id DESC LIMIT 1) AS held_fields,
                (SELECT fields FROM gateway.result r
                 WHERE r.order_id = o.id ORDER BY r.sequence DESC LIMIT 1) AS result_fields
            """.formatted(FIRST_DUE);

    private final Pool pool;
    private final Catalog catalog;
    private final List<String> kinds;
    private final Duration lease;
    private final Clock clock;

    DueOrders(Pool pool, Catalog catalog, List<String> kinds, Duration lease, Clock clock) {
        this.pool = pool;
        this.catalog = catalog;
        this.kinds = kinds;
        this.lease = lease;
        this.clock = clock;
    }

    boolean any() {
        return !kinds.isEmpty()
                && pool.sql()
                        .sql(FIRST_DUE)
                        .param("now", Sql.time(clock.instant()))
                        .param("kinds", Sql.column("text", kinds, kind -> kind))
                        .query(Long.class)
                        .optional()
                        .isPresent();
    }

    Optional<Claim> claim() {
        Instant now = clock.instant();
        return pool.sql()
                .sql(CLAIM)
                .param("now", Sql.time(now))
                .param("kinds", Sql.column("text", kinds, kind -> kind))
                .param("fallback", Sql.time(now.plus(lease)))
                .param("lease", lease.toMillis() / 1000.0)
                .query((row, number) -> new Claim(
                        row.getLong("id"),
                        catalog.kind(row.getString("kind")).orElseThrow(),
                        row.getString("order_no"),
                        fields(row),
                        Sql.instant(row, "query_lease"),
                        Sql.instant(row, "next_query_at")))
                .optional();
    }

    /** The more trusted source is laid over the less. */
    private static Map<String, String> fields(ResultSet row) throws SQLException {
        Map<String, String> fields = new HashMap<>();
        if (row.getString("client_id") != null) {
            fields.put("client_id", row.getString("client_id"));
        }
        for (String column : List.of("held_fields", "result_fields", "expected")) {
            String json = row.getString(column);
            if (json != null) {
                fields.putAll(Json.strings(json));
            }
        }
        return fields;
    }
}
