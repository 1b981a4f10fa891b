package pingpong.gateway.reconcile.internal;

import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.reconcile.Polling;
import pingpong.gateway.text.Text;

/** An operator's "query now". The order's change and its audit entry commit together. */
public final class QueryNow {
    private static final String FIND = "SELECT id FROM gateway.orders WHERE kind = ? AND order_no = ?";

    private final Pool work;
    private final Polling polling;
    private final AuditTrail audit;

    public QueryNow(Pool work, Polling polling, AuditTrail audit) {
        this.work = work;
        this.polling = polling;
        this.audit = audit;
    }

    /** Throws a {@link Problem} if there is no such order, or this node does not query its kind. */
    public void ask(OrderKey order, Attribution by) {
        work.transact(() -> {
            long id = work.sql()
                    .sql(FIND)
                    .params(order.kind(), order.orderNo())
                    .query(Long.class)
                    .optional()
                    .orElseThrow(() -> unknown(order));
            switch (polling.queryNow(order)) {
                case QUEUED -> audit.record(by, "query", "order " + order, id);
                case UNKNOWN_ORDER -> throw unknown(order);
                case KIND_NOT_QUERIED ->
                    throw Problem.conflict("The kind " + order.kind() + " is inactive or has no query.path");
                case POLLING_OFF -> throw Problem.conflict("Polling is off: set PINGPONG_API_URL");
            }
        });
    }

    private static Problem unknown(OrderKey order) {
        return Problem.notFound("There is no order " + Text.line(order.toString(), 300));
    }
}
