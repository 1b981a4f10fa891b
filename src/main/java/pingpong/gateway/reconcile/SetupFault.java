package pingpong.gateway.reconcile;

import java.sql.Types;
import java.time.Instant;
import java.util.Collection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.reconcile.client.QueryOutcome;

/** Keeps true what alerts are raised from. One kind's wrong path is not ended by another kind's answers. */
final class SetupFault {
    private static final Logger log = LoggerFactory.getLogger(SetupFault.class);

    private static final String BEGIN = """
            UPDATE gateway.polling SET setup_fault = :detail, setup_fault_at = :now, setup_fault_kind = :kind
            WHERE setup_fault IS NULL
            """;

    /** Fixing one fault, such as the token's form, may uncover the next. */
    private static final String REWORD = """
            UPDATE gateway.polling SET setup_fault = :detail, setup_fault_kind = :kind
            WHERE setup_fault <> :detail AND coalesce(setup_fault_kind = :kind, true)
            """;

    private static final String END = """
            UPDATE gateway.polling SET setup_fault = NULL, setup_fault_at = NULL, setup_fault_kind = NULL
            WHERE setup_fault IS NOT NULL AND coalesce(setup_fault_kind = :kind, true)
            """;

    /** No answer will come to end a fault of a kind that no node queries. */
    private static final String FORGET = """
            UPDATE gateway.polling SET setup_fault = NULL, setup_fault_at = NULL, setup_fault_kind = NULL
            WHERE setup_fault IS NOT NULL AND (cardinality(:kinds) = 0 OR setup_fault_kind <> ALL(:kinds))
            """;

    private static final String ANSWERED = "UPDATE gateway.polling SET last_answer_at = :now";

    private final Pool pool;

    SetupFault(Pool pool) {
        this.pool = pool;
    }

    void note(QueryFinding finding, Instant now) {
        if (finding.outcome().isAnswer()) {
            update(ANSWERED, finding, now);
            if (update(END, finding, now)) {
                log.info("PingPong answers queries again");
            }
        } else if (finding.outcome() == QueryOutcome.SETUP_FAULT) {
            if (update(BEGIN, finding, now)) {
                log.error("Queries fail until the set-up is fixed. {}", finding.detail());
            } else {
                update(REWORD, finding, now);
            }
        }
    }

    void forgetUnlessOf(Collection<String> queriedKinds) {
        pool.sql()
                .sql(FORGET)
                .param("kinds", Sql.column("text", queriedKinds, kind -> kind))
                .update();
    }

    private boolean update(String statement, QueryFinding finding, Instant now) {
        // A fault that pauses all queries is the token's, and belongs to no one kind.
        String kind = finding.pause().isZero() ? finding.claim().kind().name() : null;
        return pool.sql()
                        .sql(statement)
                        .param(
                                "detail",
                                (kind == null
                                                ? finding.detail()
                                                : QueryFailures.withoutPingPongsWords(finding.detail()))
                                        .stored())
                        .param("now", Sql.time(now))
                        .param("kind", kind, Types.VARCHAR)
                        .update()
                > 0;
    }
}
