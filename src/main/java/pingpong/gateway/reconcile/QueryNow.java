package pingpong.gateway.reconcile;

import java.util.Optional;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;

/** An operator's "query now". */
public final class QueryNow {
    private static final String FIND = "SELECT id FROM gateway.orders WHERE kind = ? AND order_no = ?";

    private final Pool pool;
    private final Polling polling;
    private final AuditTrail audit;

    QueryNow(Pool pool, Polling polling, AuditTrail audit) {
        this.pool = pool;
        this.polling = polling;
        this.audit = audit;
    }

    /** Puts the order first in line and records who asked, or refuses with a Problem. The answer shows in its queries. */
    public void ask(OrderKey order, Act act) {
        pool.transact(() -> {
            long id = find(order).orElseThrow(QueryNow::noSuchOrder);
            switch (polling.queryNow(order)) {
                case QUEUED -> audit.record(act, "query", "order " + order, id);
                case UNKNOWN_ORDER -> throw noSuchOrder();
                case KIND_NOT_QUERIED ->
                    throw Problem.conflict("The kind " + order.kind() + " is inactive or has no query.path");
                case POLLING_OFF -> throw Problem.conflict("Polling is off: set PINGPONG_API_URL");
            }
        });
    }

    private Optional<Long> find(OrderKey order) {
        return Values.isKey(order.kind()) && Values.isKey(order.orderNo())
                ? pool.sql()
                        .sql(FIND)
                        .params(order.kind(), order.orderNo())
                        .query(Long.class)
                        .optional()
                : Optional.empty();
    }

    private static Problem noSuchOrder() {
        return Problem.notFound("There is no such order");
    }
}
