package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.internal.BulkHoldActions;
import pingpong.gateway.dispatch.internal.HoldActions;
import pingpong.gateway.text.Json;

/** What dry runs of bulk actions have counted. */
record DryRuns(JdbcClient sql) {
    private static final Duration KEPT = Duration.ofDays(1);

    /** For so long, an action that names no dry run is taken to confirm its actor's last one. */
    private static final Duration AWAITS_CONFIRMATION = Duration.ofMinutes(30);

    private static final String ADD = """
            WITH forgotten AS (DELETE FROM gateway.dry_run WHERE as_of < :forget),
                 replaced AS (UPDATE gateway.dry_run SET used = true
                              WHERE actor = :actor AND choice = :choice AND NOT used AND as_of >= :forget)
            INSERT INTO gateway.dry_run (as_of, actor, choice, period_to, counted)
            VALUES (:asOf, :actor, :choice, :to::timestamptz, :counted)
            """;

    /** A dry run is named by its time, in asOf or as the end of the period. */
    private static final String TAKE = """
            UPDATE gateway.dry_run SET used = true
            WHERE id = (SELECT id FROM gateway.dry_run
                        WHERE choice = :choice AND CASE
                            WHEN :asOf::timestamptz IS NOT NULL THEN as_of = :asOf::timestamptz AND period_to IS NOT DISTINCT FROM :to::timestamptz
                            ELSE as_of = :to::timestamptz AND coalesce(period_to >= as_of, true)
                              OR actor = :actor AND (:evenIfUsed OR NOT used) AND as_of >= :recent AND period_to IS NOT DISTINCT FROM :to::timestamptz END
                        ORDER BY actor = :actor DESC, id DESC LIMIT 1)
            RETURNING as_of, counted
            """;

    /** One notification as it was counted. */
    record Counted(long id, @Nullable Long orderId, String holdKey, String version, boolean needsApproval) {}

    record Count(Instant asOf, List<Counted> counted, List<BulkHoldActions.LeftOut> leftOut) {}

    private record Lists(List<Counted> counted, List<BulkHoldActions.LeftOut> leftOut) {}

    void add(BulkHoldActions.Choice choice, Attribution by, Count count) {
        statement(ADD, choice, by)
                .param("asOf", Sql.time(count.asOf))
                .param("forget", Sql.time(count.asOf.minus(KEPT)))
                .param("counted", Json.write(new Lists(count.counted, count.leftOut)))
                .update();
    }

    Optional<Count> take(BulkHoldActions.Choice choice, @Nullable Instant asOf, Attribution by) {
        return statement(TAKE, choice, by)
                .param("asOf", asOf == null ? null : Sql.time(asOf))
                // Or a release that is sent twice would also take what has arrived since.
                .param("evenIfUsed", choice.verb() == HoldActions.Verb.RELEASE)
                .param("recent", Sql.time(Sql.now(sql).minus(AWAITS_CONFIRMATION)))
                .query((row, n) -> {
                    Lists lists = Json.EXACT.readValue(row.getString("counted"), Lists.class);
                    return new Count(Sql.instant(row, "as_of"), lists.counted, lists.leftOut);
                })
                .optional();
    }

    private JdbcClient.StatementSpec statement(String statement, BulkHoldActions.Choice choice, Attribution by) {
        Instant to = choice.received().to();
        return sql.sql(statement)
                .param("actor", by.actor())
                .param("to", to == null ? null : Sql.time(to))
                .param(
                        "choice",
                        choice.verb() + " " + (choice.outcome() == Outcome.HELD ? choice.heldAs() : choice.outcome())
                                + " " + choice.received().from() + " " + requireNonNullElse(choice.eventType(), ""));
    }
}
