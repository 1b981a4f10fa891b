package pingpong.gateway.handler;

import static pingpong.gateway.database.Sql.column;
import static pingpong.gateway.database.Sql.time;
import static pingpong.gateway.handler.DeliverySql.inFlight;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.QueueStart;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restorations;

/** One handler's deliveries in the database, as its consumers on all nodes share them. */
final class HandlerQueue {
    /** A crashed node's deliveries are free again after this long. */
    static final Duration LEASE = Duration.ofSeconds(20);

    private static final String LEASED = "gateway.now() + interval '" + LEASE.toSeconds() + " seconds'";
    /** The delivery {@code d} is due, free and not parked. */
    static final String IS_DUE = """
            d.handler = :handler AND d.state = 'PENDING' AND NOT d.parked AND d.due_at BETWEEN :start AND gateway.now()
            AND (d.leased_until IS NULL OR d.leased_until < gateway.now())
            AND NOT EXISTS (SELECT FROM gateway.handler WHERE name = :handler AND (paused OR %s))
            AND %s
            """.formatted(HandlerStates.HELD_OFF, Restorations.MAY_WORK);

    private static final String OLDEST = """
            SELECT least(gateway.now(), (SELECT due_at FROM gateway.delivery
                             WHERE handler = ? AND state = 'PENDING' AND NOT parked
                             ORDER BY due_at, id LIMIT 1)) AS oldest
            """;

    /**
     * Only the rows that the outer limit takes are read and locked. The planner sees just the fixed inner one, so it keeps
     * one plan instead of making a new one for each claim.
     */
    private static final String CLAIM = """
            WITH claimed AS (
                UPDATE gateway.delivery
                SET claim = claim + 1,  attempts = attempts + 1, leased_until = %1$s,
                    replay_asked = false
                WHERE id = ANY (ARRAY(
                    SELECT id FROM (SELECT d.id FROM gateway.delivery d
                    WHERE %5$s
                      AND (d.sequence = 1 OR NOT EXISTS (
                          SELECT FROM gateway.delivery earlier
                          WHERE earlier.order_id = d.order_id AND earlier.handler = d.handler
                            AND earlier.sequence < d.sequence AND (earlier.state IN ('PENDING', 'DEAD') OR %3$s)))
                    ORDER BY d.due_at %2$s, d.id %2$s LIMIT 300 FOR UPDATE OF d SKIP LOCKED) due
                    LIMIT (SELECT :most)))
                RETURNING id, claim, attempts, replay_count, waited_ms, order_id, sequence, due_at, out_of_order)
            SELECT c.id, c.claim, c.attempts, c.replay_count, c.waited_ms, o.kind, o.order_no,
                   r.event_id, r.event_type, r.status, r.message,
                   CASE WHEN (SELECT :traced) THEN (SELECT traceparent FROM gateway.payload WHERE id = r.notification_id) END AS trace,
                   NOT c.out_of_order AND o.results > c.sequence AND EXISTS (
                       SELECT FROM gateway.delivery newer
                       WHERE newer.order_id = c.order_id AND newer.handler = :handler AND newer.sequence > c.sequence
                         AND (newer.state = 'DELIVERED' OR %4$s)) AS overtaken
            FROM claimed c,
                 LATERAL (SELECT * FROM gateway.orders WHERE id = c.order_id OFFSET 0) o,
                 LATERAL (SELECT * FROM gateway.result WHERE order_id = c.order_id AND sequence = c.sequence OFFSET 0) r
            ORDER BY c.due_at, c.id
            """;

    private static final String CLAIM_OLDEST =
            CLAIM.formatted(LEASED, "ASC", inFlight("earlier"), inFlight("newer"), IS_DUE);
    private static final String CLAIM_NEWEST =
            CLAIM.formatted(LEASED, "DESC", inFlight("earlier"), inFlight("newer"), IS_DUE);

    /** Every change of hands raises the claim, so that a write by a former holder finds nothing. */
    private static final String IF_STILL_OURS =
            " WHERE d.id = ANY (:ids) AND d.claim = (:claims::bigint[])[array_position( :ids , d.id)]";

    private static final String RENEW = "UPDATE gateway.delivery d SET leased_until = " + LEASED + IF_STILL_OURS;
    private static final String GIVE_BACK =
            "UPDATE gateway.delivery d SET claim = d.claim + 1, leased_until = NULL, attempts = greatest(attempts - 1, 0)"
                    + IF_STILL_OURS;
    private static final String DELIVERED = """
            UPDATE gateway.delivery d
            SET claim = d.claim + 1, leased_until = NULL, state = 'DELIVERED', finished_at = gateway.now()
            """ + IF_STILL_OURS;

    private static final String DELIVERED_IF_PENDING = DELIVERED + " AND d.state || '' = 'PENDING'";
    private static final String DELIVERED_EVEN_IF_DISMISSED =
            """
            WITH ours AS (SELECT * FROM gateway.delivery d %s AND %s FOR UPDATE),
            kept AS (%s FROM ours WHERE state <> 'PENDING')
            %s AND d.id IN (SELECT id FROM ours)
            """.formatted(IF_STILL_OURS, DeliveryState.DELIVERED.allowedInSql(), DeliverySql.KEEP_ENDINGS, DELIVERED);

    /** What an operator did during the attempt stands: a dismissal is final, and a replay gets its own attempt now. */
    private static final String FAILED = """
            WITH ours AS (
                SELECT id, %s AND NOT replay_asked AS untouched FROM gateway.delivery d
                WHERE id = :id AND claim = :claim FOR UPDATE),
            recorded AS (
                INSERT INTO gateway.failed_attempt (delivery_id, attempt, failed_at, error)
                SELECT id, :attempt, gateway.now(), :error FROM ours)
            UPDATE gateway.delivery d
            SET claim = claim + 1, leased_until = NULL, last_error = :error,
                waited_ms = waited_ms + CASE WHEN untouched THEN :wait ELSE 0 END,
                due_at = CASE WHEN untouched THEN gateway.now() + :wait * interval '1 millisecond' ELSE due_at END,
                state = CASE WHEN untouched AND :dead THEN 'DEAD' ELSE state END,
                finished_at = CASE WHEN untouched AND :dead THEN gateway.now() ELSE finished_at END
            FROM ours WHERE d.id = ours.id RETURNING d.state, untouched
            """.formatted(DeliveryState.DEAD.allowedInSql());

    private static final String LOCK = """
            INSERT INTO gateway.handler AS h (name) VALUES (?) ON CONFLICT (name) DO UPDATE SET name = h.name WHERE false
            """;
    private static final String HOLD_OFF = """
            UPDATE gateway.handler
            SET not_before = greatest(CASE WHEN %s THEN not_before END, gateway.now() + ? * interval '1 microsecond'),
                limited_at = gateway.now(), suspended = ?
            WHERE name = ?
            """.formatted(HandlerStates.HELD_OFF);

    /** @param nextIn the wait for its next attempt, if it is pending */
    record AfterFailure(DeliveryState state, Duration nextIn) {}

    private final String name;
    private final Pool pool;
    private final boolean traced;
    private final QueueStart start;

    /** @param traced whether a claim looks up the trace of each delivery */
    HandlerQueue(String name, Pool pool, boolean traced) {
        this.traced = traced;
        this.name = name;
        this.pool = pool;
        this.start = new QueueStart(() -> pool.sql()
                .sql(OLDEST)
                .param(name)
                .query((row, n) -> Sql.instant(row, "oldest"))
                .single());
    }

    /** A statement that contains {@link #IS_DUE}, with the parameters of that condition. */
    JdbcClient.StatementSpec onDue(String statement) {
        return pool.sql().sql(statement).param("handler", name).param("start", time(start.get()));
    }

    AttemptTrend trend() {
        return new AttemptTrend(name, pool.sql());
    }

    /** Makes the handler known, and locks its row for the rest of the transaction, if there is one. */
    void enlist() {
        pool.sql().sql(LOCK).param(name).update();
    }

    /** Leases deliveries that are due and next in their order's sequence. */
    List<Delivery> claim(int most, boolean newestFirst) {
        return onDue(newestFirst ? CLAIM_NEWEST : CLAIM_OLDEST)
                .param("most", most)
                .param("traced", traced)
                .query(HandlerQueue::delivery)
                .list();
    }

    /** Leases at most one, and lets no node lease another until {@code spacing} has passed. */
    List<Delivery> claimSpaced(Duration spacing, boolean newestFirst) {
        return pool.inTransaction(() -> {
            enlist();
            List<Delivery> claimed = claim(1, newestFirst);
            if (!claimed.isEmpty()) {
                holdOff(spacing, false);
            }
            return claimed;
        });
    }

    void renew(List<Delivery> deliveries) {
        update(pool, RENEW, deliveries);
    }

    /** For those that were never attempted. */
    void giveBack(List<Delivery> deliveries) {
        update(pool, GIVE_BACK, deliveries);
    }

    void markDelivered(List<Delivery> deliveries) {
        if (update(pool, DELIVERED_IF_PENDING, deliveries) < deliveries.size()) {
            update(pool, DELIVERED_EVEN_IF_DISMISSED, deliveries);
        }
    }

    /** In the handler's own transaction. False if the delivery has been dismissed, or has changed hands. */
    boolean markDelivered(Pool transacted, Delivery delivery) {
        return update(transacted, DELIVERED_IF_PENDING, List.of(delivery)) == 1;
    }

    /** Empty if the delivery has changed hands. */
    Optional<AfterFailure> markFailed(Delivery delivery, Failure failure) {
        if (!failure.retryAfter().isZero()) {
            holdOff(failure.retryAfter(), true);
        }
        Duration wait = failure.retryIn() == null ? Duration.ZERO : failure.retryIn();
        return pool.sql()
                .sql(FAILED)
                .param("id", delivery.id())
                .param("claim", delivery.claim())
                .param("attempt", delivery.attempt())
                .param("error", failure.error().stored())
                .param("dead", failure.retryIn() == null)
                .param("wait", wait.toMillis())
                .query((row, n) -> new AfterFailure(
                        DeliveryState.valueOf(row.getString("state")),
                        row.getBoolean("untouched") ? wait : Duration.ZERO))
                .optional();
    }

    private void holdOff(Duration wait, boolean asked) {
        pool.sql().sql(HOLD_OFF).params(wait.toNanos() / 1000, asked, name).update();
    }

    private int update(Pool on, String statement, List<Delivery> deliveries) {
        return deliveries.isEmpty()
                ? 0
                : on.sql()
                        .sql(statement)
                        .param("ids", column("bigint", deliveries, Delivery::id))
                        .param("claims", column("bigint", deliveries, Delivery::claim))
                        .update();
    }

    private static Delivery delivery(ResultSet row, int number) throws SQLException {
        return new Delivery(
                row.getLong("id"),
                row.getLong("claim"),
                row.getInt("attempts"),
                row.getInt("replay_count"),
                Duration.ofMillis(row.getLong("waited_ms")),
                row.getBoolean("overtaken"),
                new ResultHeaders(
                        row.getString("event_id"),
                        row.getString("event_type"),
                        row.getString("kind"),
                        row.getString("order_no"),
                        row.getString("status")),
                row.getString("message"),
                row.getString("trace"));
    }
}
