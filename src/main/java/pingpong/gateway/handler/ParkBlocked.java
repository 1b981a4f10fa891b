package pingpong.gateway.handler;

import java.time.Duration;
import java.util.List;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/**
 * Takes a handler's deliveries that wait for an earlier one of their order out of the index that claims read. The trigger
 * delivery_finished puts each back. Parking only saves work: a claim still checks the sequence itself.
 */
final class ParkBlocked {
    private static final Duration EVERY = Duration.ofSeconds(1);
    private static final int FEWEST = 500;
    private static final int MOST = 8000;

    /** With the earlier delivery locked, it cannot finish without seeing that it has to wake another. */
    private static final String LOCK_BLOCKED = """
            SELECT blocked.id, earlier.id AS earlier_id
            FROM (SELECT d.id, d.order_id, d.sequence FROM gateway.delivery d
                  WHERE %s ORDER BY d.due_at, d.id LIMIT :most) due,
                 LATERAL (SELECT id FROM gateway.delivery
                          WHERE due.sequence > 1 AND order_id = due.order_id AND handler = :handler
                            AND sequence < due.sequence AND state IN ('PENDING', 'DEAD')
                          ORDER BY sequence DESC LIMIT 1 FOR UPDATE SKIP LOCKED) earlier,
                 LATERAL (SELECT id FROM gateway.delivery
                          WHERE id = due.id AND earlier.id IS NOT NULL AND state || '' = 'PENDING'
                          FOR UPDATE SKIP LOCKED) blocked
            """.formatted(HandlerQueue.IS_DUE);

    private static final String MARK_EARLIER =
            "UPDATE gateway.delivery SET wakes_next = true WHERE id = ANY (?) AND NOT wakes_next";
    private static final String PARK = "UPDATE gateway.delivery SET parked = true WHERE id = ANY (?)";

    private record Blocked(long id, long earlierId) {}

    private final HandlerQueue queue;
    private final Pool pool;
    private int most = FEWEST;
    private long nextAt = System.nanoTime();

    ParkBlocked(HandlerQueue queue, Pool pool) {
        this.queue = queue;
        this.pool = pool;
    }

    /** Runs once a second, or at every call and on more rows while it finds many. */
    void runIfDue() {
        if (System.nanoTime() - nextAt >= 0) {
            int parked = run(most);
            boolean many = parked > most / 2;
            most = many ? Math.min(MOST, most * 4) : FEWEST;
            nextAt = System.nanoTime() + (many ? 0 : EVERY.toNanos());
        }
    }

    /** Looks at the deliveries that a claim would read first, and returns how many of them it parked. */
    int run(int atMost) {
        return pool.inTransaction(() -> {
            List<Blocked> blocked = queue.onDue(LOCK_BLOCKED)
                    .param("most", atMost)
                    .query((row, n) -> new Blocked(row.getLong("id"), row.getLong("earlier_id")))
                    .list();
            if (!blocked.isEmpty()) {
                pool.sql()
                        .sql(MARK_EARLIER)
                        .param(Sql.column("bigint", blocked, Blocked::earlierId))
                        .update();
                pool.sql()
                        .sql(PARK)
                        .param(Sql.column("bigint", blocked, Blocked::id))
                        .update();
            }
            return blocked.size();
        });
    }
}
