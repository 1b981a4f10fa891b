package pingpong.gateway.reconcile;

import java.sql.Types;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.inbox.Inbox;

/** The route's step that stores an answer, adds the query to the timeline and sets the next, in one transaction. */
public final class RecordFinding {
    private static final String LOCK = "UPDATE gateway.orders SET queries = queries + 1 WHERE id = :order";

    private static final String WAITING = """
            SELECT CASE WHEN expected IS NOT NULL AND results = 0 THEN placed_at END AS placed_at,
                   (SELECT max(received_at) FROM gateway.notification
                    WHERE order_id = o.id AND outcome = 'HELD' AND reason = 'UNCONFIRMED') AS unconfirmed_since,
                   (SELECT min(first_at) FROM gateway.query
                    WHERE order_id = o.id AND id > (SELECT coalesce(max(id), 0) FROM gateway.query
                                                    WHERE order_id = o.id AND outcome IN ('ANSWERED', 'NO_SUCH_ORDER'))
                   ) AS failing_since
            FROM gateway.orders o WHERE id = :order
            """;

    /** Another next_query_at than the claim left means that a prompt, or a result, came meanwhile: that stands. */
    private static final String RELEASE = """
            UPDATE gateway.orders
            SET query_lease = NULL, next_query_at = CASE WHEN next_query_at = :fallback THEN :next ELSE next_query_at END
            WHERE id = :order AND query_lease = :lease
            """;

    private final Pool pool;
    private final Inbox inbox;
    private final QueryLog queries;
    private final SetupFault setupFault;
    private final Schedule schedule;
    private final Clock clock;

    RecordFinding(Pool pool, Inbox inbox, Schedule schedule, Clock clock) {
        this.pool = pool;
        this.inbox = inbox;
        this.queries = new QueryLog(pool);
        this.setupFault = new SetupFault(pool);
        this.schedule = schedule;
        this.clock = clock;
    }

    public void record(Finding finding) {
        Claim claim = finding.claim();
        pool.transact(() -> {
            pool.sql().sql(LOCK).param("order", claim.orderId()).update();
            Instant now = clock.instant();
            queries.add(finding, store(finding), now);
            Optional<Instant> next = schedule.next(finding.outcome(), waiting(claim), now);
            pool.sql()
                    .sql(RELEASE)
                    .param("order", claim.orderId())
                    .param("lease", Sql.time(claim.lease()))
                    .param("fallback", Sql.time(claim.fallback()))
                    .param("next", next.map(Sql::time).orElse(null), Types.TIMESTAMP_WITH_TIMEZONE)
                    .update();
            // Last, since every query on every node takes this row's lock.
            setupFault.note(finding, now);
        });
    }

    /** A result is judged every time: since the same answer last came, its hold may have been dismissed. */
    private @Nullable Long store(Finding finding) {
        byte[] answer = finding.answer();
        if (answer == null) {
            return null;
        }
        Optional<Long> stored = finding.isResult() ? Optional.empty() : queries.sameLastAnswer(finding);
        return stored.orElseGet(() -> inbox.addAnswer(finding.claim().order(), answer));
    }

    private Schedule.Waiting waiting(Claim claim) {
        return pool.sql()
                .sql(WAITING)
                .param("order", claim.orderId())
                .query((row, number) -> new Schedule.Waiting(
                        Sql.instantOrNull(row, "placed_at"),
                        Sql.instantOrNull(row, "unconfirmed_since"),
                        Sql.instantOrNull(row, "failing_since")))
                .single();
    }
}
