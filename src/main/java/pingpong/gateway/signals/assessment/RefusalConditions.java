package pingpong.gateway.signals.assessment;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** Requests that may be PingPong's, refused since the last push that was accepted. */
record RefusalConditions(JdbcClient sql) implements ConditionSource {
    private static final int FEWEST = 3;
    private static final Duration LATELY = Duration.ofMinutes(30);

    /** A push was accepted not long ago, so the next may well be too. */
    private static final Duration QUIET_AFTER_AN_ACCEPTED_PUSH = Duration.ofSeconds(40);

    private static final String LAST_ACCEPTED = """
            SELECT received_at FROM gateway.notification WHERE received_at >= ? AND source = 'PUSH'
            ORDER BY received_at DESC LIMIT 1
            """;

    /** While our own pushes are accepted, one that is signed for another app id is a stranger's. */
    private static final String REFUSED = """
            SELECT reason, sum(count) AS count FROM (
                SELECT reason, CASE WHEN signed IS NULL AND minute > :after
                                         AND reason NOT IN ('NO_SIGNATURE', 'MALFORMED_SIGNATURE', 'TOO_LARGE', 'TOO_SLOW') THEN refused
                                    WHEN :after < ALL (signed_at) THEN signed
                                    ELSE (SELECT count(*) FROM unnest(signed_at) at WHERE at > :after) END AS count
                FROM gateway.refusal_count
                WHERE minute >= :lately AND NOT (:accepted AND reason = 'WRONG_KEY_ID')) minutes
            GROUP BY reason HAVING sum(count) > 0
            """;

    @Override
    public List<Condition> find(Survey survey) {
        Instant lately = survey.at().minus(LATELY);
        Optional<Instant> accepted = sql.sql(LAST_ACCEPTED)
                .param(Sql.time(lately))
                .query((row, n) -> Sql.instant(row, "received_at"))
                .optional();
        Map<String, Long> refused = new TreeMap<>();
        sql.sql(REFUSED)
                .param("lately", Sql.time(lately))
                .param("after", Sql.time(accepted.orElse(lately)))
                .param("accepted", accepted.isPresent())
                .query(row -> {
                    refused.put(row.getString("reason"), row.getLong("count"));
                });
        long count = refused.values().stream().mapToLong(Long::longValue).sum();
        if (count < FEWEST) {
            return List.of();
        }
        return List.of(Condition.of(
                        ConditionName.REFUSING,
                        "",
                        AssessmentMessages.REFUSING.with(count, String.join(", ", refused.keySet())),
                        AssessmentMessages.REFUSING_REMEDY.with())
                .counting(count)
                .alertingAfter(accepted.isPresent() ? QUIET_AFTER_AN_ACCEPTED_PUSH : Duration.ZERO)
                .shownAt("refused"));
    }
}
