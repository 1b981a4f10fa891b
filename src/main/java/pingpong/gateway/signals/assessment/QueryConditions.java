package pingpong.gateway.signals.assessment;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.ThisNode;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.reconcile.QueryFailures;

/** Queries that PingPong does not answer. */
record QueryConditions(JdbcClient sql) implements ConditionSource {
    private static final String FAILED_LAST = """
            SELECT o.order_no, q.detail FROM gateway.orders o,
                   LATERAL (SELECT outcome, detail FROM gateway.query WHERE order_id = o.id ORDER BY id DESC LIMIT 1) q
            WHERE o.next_query_at IS NOT NULL AND q.outcome = 'FAILED'
            """;

    /** A failure counts only while its order is to be queried again, by a node that is alive. */
    private static final String FAILING = """
            SELECT f.kind, f.failing_since, sample.* FROM gateway.query_failure f,
                   LATERAL (%1$s AND o.id = f.order_id UNION ALL %1$s AND o.kind = f.kind LIMIT 1) sample
            WHERE %2$s AND EXISTS (SELECT FROM gateway.poller JOIN gateway.node ON node_id = id
                                   WHERE f.kind = ANY (kinds) AND %3$s)
            """.formatted(FAILED_LAST, QueryFailures.FAILED_LATELY, ThisNode.ALIVE);

    /** The lower rate lasts some minutes longer, but needs nobody. */
    private static final String LIMITED = """
            SELECT paused_until FROM gateway.polling
            WHERE slowed_until > gateway.now() AND paused_until > gateway.now() - interval '30 seconds'
            """;

    /** An order that was placed long ago is due from when it is registered. */
    private static final String WAITING = """
            SELECT count(*), min(greatest(next_query_at, registered_at)) AS oldest FROM gateway.orders
            WHERE next_query_at <= :longAgo AND coalesce(registered_at <= :longAgo, true)
              AND kind IN (SELECT unnest(kinds) FROM gateway.poller JOIN gateway.node ON node_id = id WHERE %s)
            HAVING count(*) > 0
            """.formatted(ThisNode.ALIVE);

    @Override
    public List<Condition> find(Survey survey) {
        List<Condition> found = new ArrayList<>(sql.sql(FAILING)
                .param("now", Sql.time(survey.at()))
                .query((row, n) -> failing(row))
                .list());
        found.addAll(sql.sql(LIMITED)
                .query((row, n) -> Condition.of(
                        ConditionName.QUERIES_LIMITED,
                        "",
                        AssessmentMessages.QUERIES_LIMITED.with(
                                Sql.instant(row, "paused_until").truncatedTo(ChronoUnit.SECONDS)),
                        AssessmentMessages.QUERIES_LIMITED_REMEDY.with()))
                .list());
        found.addAll(sql.sql(WAITING)
                .param("longAgo", Sql.time(survey.at().minus(NotificationConditions.ORDINARY_WAIT)))
                .query((row, n) -> Condition.of(
                                ConditionName.QUERIES_WAITING,
                                "",
                                AssessmentMessages.QUERIES_WAITING.with(row.getLong("count")),
                                AssessmentMessages.QUERIES_WAITING_REMEDY.with())
                        .counting(row.getLong("count"))
                        .begunAt(Sql.instant(row, "oldest"))
                        .shownAt("held", "reason", "UNCONFIRMED"))
                .list());
        if (survey.setupFault() != null) {
            found.add(Condition.of(
                            ConditionName.POLLING,
                            "",
                            AssessmentMessages.POLLING_FAULT.with(survey.setupFault()),
                            AssessmentMessages.POLLING_FAULT_REMEDY.with())
                    .begunAt(survey.setupFaultAt())
                    .shownAt("orders", "state", "AWAITED"));
        }
        return found;
    }

    private static Condition failing(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        return Condition.of(
                        ConditionName.QUERIES_FAILING,
                        kind,
                        AssessmentMessages.QUERIES_FAILING.with(
                                kind, QueryFailures.withoutPingPongsWords(Message.parse(row.getString("detail")))),
                        AssessmentMessages.QUERIES_FAILING_REMEDY.with())
                .begunAt(Sql.instant(row, "failing_since"))
                .shownAt("order", "kind", kind, "orderNo", row.getString("order_no"));
    }
}
