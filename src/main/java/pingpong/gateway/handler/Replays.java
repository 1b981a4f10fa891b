package pingpong.gateway.handler;

import static pingpong.gateway.database.Sql.column;
import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Database;
import pingpong.gateway.problem.Problem;

/**
 * What an operator can do with deliveries. Whatever becomes pending shares the lock of its result, which retention
 * takes before it purges one. A bulk action is one statement, so that each order's results are again in sequence.
 */
public final class Replays {
    private static final String LOCK = "SELECT * FROM gateway.delivery WHERE id = ? FOR UPDATE";
    private static final String REPLAY = """
            UPDATE gateway.delivery
            SET state = 'PENDING', queued_at = :now, due_at = :now, attempts = 0, waited_ms = 0, finished_at = NULL,
                replay_count = replay_count + 1, claim = claim + 1, leased_until = NULL
            WHERE state <> 'PENDING' AND id IN (%s FOR SHARE OF r)
            """;
    private static final String WITH_MESSAGE = """
            SELECT d.id FROM gateway.delivery d
            JOIN gateway.result r ON r.order_id = d.order_id AND r.sequence = d.sequence AND r.message IS NOT NULL
            """;
    private static final String ONE = WITH_MESSAGE + "WHERE d.id = :id";
    private static final String MANY = WITH_MESSAGE + """
            WHERE d.state = :state AND d.created_at >= :from AND d.created_at < :to AND :handler IN ('', d.handler)
            """;
    private static final String HURRY = "UPDATE gateway.delivery SET due_at = least(due_at, ?) WHERE id = ?";
    private static final String DISMISS = """
            UPDATE gateway.delivery SET state = 'DISMISSED', finished_at = ?, claim = claim + 1, leased_until = NULL
            WHERE id = ?
            """;
    private static final String MISSED = """
            SELECT r.order_id, r.sequence FROM gateway.result r JOIN gateway.orders o ON o.id = r.order_id
            WHERE r.created_at >= :from AND r.created_at < :to AND r.message IS NOT NULL
              AND (cardinality(:kinds) = 0 OR o.kind = ANY (:kinds))
              AND NOT EXISTS (SELECT FROM gateway.delivery d
                              WHERE d.order_id = r.order_id AND d.handler = :handler AND d.sequence = r.sequence)
            """;
    private static final String QUEUE_MISSED = """
            INSERT INTO gateway.delivery (created_at, queued_at, due_at, handler, order_id, sequence)
            SELECT :now, :now, :now, :handler, * FROM (%s ORDER BY r.created_at FOR SHARE OF r) missed
            ON CONFLICT DO NOTHING
            """.formatted(MISSED);

    private final Database database;
    private final Deliveries deliveries;
    private final Handlers handlers;
    private final AuditTrail audit;
    private final Clock clock;

    /** From {@code from} up to, but not including, {@code to}. Null is no bound. */
    public record Period(@Nullable Instant from, @Nullable Instant to) {
        private Map<String, Object> bounds() {
            return Map.of(
                    "from", time(from == null ? Instant.EPOCH : from),
                    "to", time(to == null ? Instant.parse("9999-01-01T00:00:00Z") : to));
        }
    }

    private record Locked(String handler, long orderId, String state) {}

    Replays(Database database, Deliveries deliveries, Handlers handlers, AuditTrail audit, Clock clock) {
        this.database = database;
        this.deliveries = deliveries;
        this.handlers = handlers;
        this.audit = audit;
        this.clock = clock;
    }

    /** Delivers it again under the same event id. One that is still pending is tried now. */
    public void replay(long id, Attribution act) {
        database.work().transact(() -> {
            Locked delivery = lock(id);
            int changed = delivery.state.equals("PENDING")
                    ? database.work()
                            .sql()
                            .sql(HURRY)
                            .params(time(clock.instant()), id)
                            .update()
                    : database.work()
                            .sql()
                            .sql(REPLAY.formatted(ONE))
                            .param("now", time(clock.instant()))
                            .param("id", id)
                            .update();
            if (changed == 0) {
                throw Problem.conflict("Its payload has been purged, so it cannot be replayed");
            }
            audit.record(act, "replay", "delivery " + id + " to " + delivery.handler, delivery.orderId);
            deliveries.wake(delivery.handler);
        });
    }

    /** Gives it up, which lets the order's later deliveries go on. */
    public void dismiss(long id, Attribution act) {
        database.work().transact(() -> {
            Locked delivery = lock(id);
            if (!List.of("PENDING", "DEAD").contains(delivery.state)) {
                throw Problem.conflict("It is " + delivery.state + "; only a pending or dead one can be dismissed");
            }
            database.work().sql().sql(DISMISS).params(time(clock.instant()), id).update();
            audit.record(act, "dismiss", "delivery " + id + " to " + delivery.handler, delivery.orderId);
            deliveries.wake(delivery.handler);
        });
    }

    /** Replays those in a state that were created in the period, and returns how many. A null handler is all. */
    public long replayAll(@Nullable String handler, String state, Period period, boolean dryRun, Attribution act) {
        if (!List.of("DEAD", "DELIVERED", "DISMISSED").contains(state)) {
            throw Problem.invalid("state must be DEAD, DELIVERED or DISMISSED");
        }
        if (handler != null) {
            handlers.requireKnown(handler);
        }
        String subject = state + " deliveries of " + (handler == null ? "every handler" : handler);
        Map<String, Object> choice = Map.of("state", state, "handler", handler == null ? "" : handler);
        return dryRun
                ? count(MANY, choice, period)
                : change(REPLAY.formatted(MANY), choice, period, act, "replay", subject);
    }

    /** Queues the period's results that the handler never had, and returns how many. No kinds is every kind. */
    public long queuePast(String handler, List<String> kinds, Period period, boolean dryRun, Attribution act) {
        handlers.requireKnown(handler);
        String subject = "results of " + (kinds.isEmpty() ? "every kind" : kinds) + " for " + handler;
        Map<String, Object> choice = Map.of("handler", handler, "kinds", column("text", kinds, kind -> kind));
        return dryRun ? count(MISSED, choice, period) : change(QUEUE_MISSED, choice, period, act, "queue", subject);
    }

    private long count(String selection, Map<String, Object> choice, Period period) {
        return database.reports()
                .sql()
                .sql("SELECT count(*) FROM (" + selection + ") chosen")
                .params(choice)
                .params(period.bounds())
                .query(Long.class)
                .single();
    }

    /** It commits only once its record has. */
    private long change(
            String statement,
            Map<String, Object> choice,
            Period period,
            Attribution act,
            String action,
            String subject) {
        return database.reports().inTransaction(() -> {
            int changed = database.reports()
                    .sql()
                    .sql(statement)
                    .params(choice)
                    .params(period.bounds())
                    .param("now", time(clock.instant()))
                    .update();
            audit.record(
                    act,
                    action,
                    changed + " " + subject + (period.from == null ? "" : " from " + period.from)
                            + (period.to == null ? "" : " to " + period.to),
                    null);
            return changed;
        });
    }

    private Locked lock(long id) {
        return database.work()
                .sql()
                .sql(LOCK)
                .param(id)
                .query((row, n) ->
                        new Locked(row.getString("handler"), row.getLong("order_id"), row.getString("state")))
                .optional()
                .orElseThrow(() -> Problem.notFound("There is no delivery " + id));
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void replay(long id, Act act) {
        replay(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void dismiss(long id, Act act) {
        dismiss(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public long replayAll(@Nullable String handler, String state, Period period, boolean dryRun, Act act) {
        return replayAll(handler, state, period, dryRun, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public long queuePast(String handler, List<String> kinds, Period period, boolean dryRun, Act act) {
        return queuePast(handler, kinds, period, dryRun, act.attribution());
    }
}
