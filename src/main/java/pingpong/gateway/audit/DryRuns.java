package pingpong.gateway.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** What dry runs of bulk actions have counted, so that an action takes only what its operator was shown. */
public record DryRuns(JdbcClient sql) {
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
            WHERE NOT (:once AND used) AND id = (SELECT id FROM gateway.dry_run
                        WHERE choice = :choice AND NOT (:once AND used) AND CASE
                            WHEN :asOf::timestamptz IS NOT NULL THEN as_of = :asOf::timestamptz AND period_to IS NOT DISTINCT FROM :to::timestamptz
                            ELSE as_of = :to::timestamptz AND coalesce(period_to >= as_of, true)
                              OR actor = :actor AND (:evenIfUsed OR NOT used) AND as_of >= :recent AND period_to IS NOT DISTINCT FROM :to::timestamptz END
                        ORDER BY actor = :actor DESC, id DESC LIMIT 1)
            RETURNING id, as_of, counted
            """;

    /**
     * What a dry run and its action have in common.
     *
     * @param choice the action and its filters, but for the end of the period
     * @param actor null if the action confirms only a dry run that it names
     */
    public record Subject(
            String choice,
            @Nullable Instant periodTo,
            @Nullable String actor) {}

    /** When a dry run that has been carried out is taken again. */
    public enum Reuse {
        NEVER,
        IF_NAMED,
        ALWAYS
    }

    /** @param counted JSON, as the action gave it */
    public record Stored(long id, Instant asOf, String counted) {}

    public void add(Subject subject, Instant asOf, String counted) {
        statement(ADD, subject)
                .param("asOf", Sql.time(asOf))
                .param("forget", Sql.time(asOf.minus(KEPT)))
                .param("counted", counted)
                .update();
    }

    public Optional<Stored> take(Subject subject, @Nullable Instant asOf, Reuse reuse) {
        return statement(TAKE, subject)
                .param("asOf", asOf == null ? null : Sql.time(asOf))
                .param("once", reuse == Reuse.NEVER)
                .param("evenIfUsed", reuse == Reuse.ALWAYS)
                .param("recent", Sql.time(Sql.now(sql).minus(AWAITS_CONFIRMATION)))
                .query((row, n) -> new Stored(row.getLong("id"), Sql.instant(row, "as_of"), row.getString("counted")))
                .optional();
    }

    private JdbcClient.StatementSpec statement(String statement, Subject subject) {
        Instant to = subject.periodTo;
        return sql.sql(statement)
                .param("actor", subject.actor)
                .param("to", to == null ? null : Sql.time(to))
                .param("choice", subject.choice);
    }
}
