package pingpong.gateway.handler.internal;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.handler.HandlerMessages;
import pingpong.gateway.problem.Problem;

/** What dry runs of bulk replays and backfills have counted. Each can be carried out once, within a day. */
record DeliveryDryRuns(JdbcClient sql) {
    private static final String ADD = """
            WITH forgotten AS (DELETE FROM gateway.delivery_dry_run WHERE as_of < :asOf::timestamptz - interval '1 day')
            INSERT INTO gateway.delivery_dry_run (as_of, choice, period_to, counted)
            VALUES (:asOf, :choice, :to::timestamptz, :counted)
            """;

    /** A dry run is named by its time, in asOf or as the end of the period. */
    private static final String TAKE = """
            UPDATE gateway.delivery_dry_run SET used = true
            WHERE NOT used AND id = (
                SELECT id FROM gateway.delivery_dry_run
                WHERE choice = :choice AND NOT used AND CASE
                    WHEN :asOf::timestamptz IS NULL THEN as_of = :to::timestamptz AND coalesce(period_to >= as_of, true)
                    ELSE as_of = :asOf::timestamptz AND period_to IS NOT DISTINCT FROM :to::timestamptz END
                ORDER BY id DESC LIMIT 1)
            RETURNING id
            """;

    /** A condition: the action has no dry run, or that counted the row with this key. */
    static String counted(String key) {
        return "(:dryRun = 0 OR %s IN (SELECT unnest(counted) FROM gateway.delivery_dry_run WHERE id = :dryRun))"
                .formatted(key);
    }

    void add(String choice, BulkRequest request, Instant asOf, List<String> keys) {
        statement(ADD, choice, request, asOf)
                .param("counted", Sql.column("text", keys, key -> key))
                .update();
    }

    /** Returns the value for {@code :dryRun}. */
    long take(String choice, BulkRequest request) {
        Optional<Long> id = statement(TAKE, choice, request, request.asOf())
                .query(Long.class)
                .optional();
        if (id.isEmpty() && request.asOf() != null) {
            throw Problem.conflict(HandlerMessages.DELIVERY_DRY_RUN_GONE.with());
        }
        return id.orElse(0L);
    }

    private JdbcClient.StatementSpec statement(
            String statement, String choice, BulkRequest request, @Nullable Instant asOf) {
        Instant to = request.period().to();
        return sql.sql(statement)
                .param("choice", choice + " " + request.period().from() + " " + request.outOfOrder())
                .param("asOf", asOf == null ? null : Sql.time(asOf))
                .param("to", to == null ? null : Sql.time(to));
    }
}
