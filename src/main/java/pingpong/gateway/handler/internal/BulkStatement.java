package pingpong.gateway.handler.internal;

import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.Map;
import pingpong.gateway.audit.internal.SqlAuditTrail;
import pingpong.gateway.database.Pool;

/**
 * Counts or queues many deliveries. It belongs on the reports pool: the work pool limits a transaction's time, and
 * forbids the plans that suit a large selection.
 *
 * @param action its name in the audit trail
 * @param candidates selects the rows, each with {@code follows_newer}
 * @param change queues them, and ends with {@link Queued#COUNT}
 */
record BulkStatement(Pool pool, Clock clock, String action, String candidates, String change) {
    Queued run(BulkRequest request, Map<String, Object> choice, String subject) {
        if (request.dryRun()) {
            return execute("WITH candidate AS MATERIALIZED (" + candidates + ") " + Queued.COUNT, request, choice);
        }
        return pool.inTransaction(() -> {
            Queued queued = execute(change, request, choice);
            String outOfOrder = queued.outOfOrder() == 0
                    ? ""
                    : "; " + queued.outOfOrder() + (request.outOfOrder() ? " of them" : " left out as")
                            + " out of order";
            new SqlAuditTrail(pool, clock)
                    .record(
                            request.by(),
                            action,
                            queued.count() + " " + subject + request.period().describe() + outOfOrder);
            return queued;
        });
    }

    private Queued execute(String statement, BulkRequest request, Map<String, Object> choice) {
        return Queued.by(pool.sql()
                .sql(statement)
                .params(choice)
                .params(request.period().bounds())
                .param("outOfOrder", request.outOfOrder())
                .param("now", time(clock.instant())));
    }
}
