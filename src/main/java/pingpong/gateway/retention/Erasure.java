package pingpong.gateway.retention;

import java.util.List;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;

/** Removes one order's payloads at once. */
public final class Erasure {
    private static final String ORDER = "SELECT id FROM gateway.orders WHERE order_no = ? AND kind = ?";

    private static final String PAYLOADS = """
            SELECT p.id FROM gateway.notification n JOIN gateway.payload p USING (id) WHERE n.order_id = ?
            """;

    private final Pool pool;
    private final Purge purge;
    private final AuditTrail audit;

    Erasure(Pool pool, Purge purge, AuditTrail audit) {
        this.pool = pool;
        this.purge = purge;
        this.audit = audit;
    }

    /** Returns how many went: all of them, or none and a conflict if something of the order is unfinished. */
    public int erase(OrderKey order, Attribution act) {
        return pool.inTransaction(() -> {
            long orderId = pool.sql()
                    .sql(ORDER)
                    .params(order.orderNo(), order.kind())
                    .query(Long.class)
                    .optional()
                    .orElseThrow(() -> Problem.notFound("There is no such order"));
            List<Long> payloads = pool.sql()
                    .sql(PAYLOADS)
                    .param(orderId)
                    .query((row, n) -> row.getLong(1))
                    .list();
            if (purge.ifFinished(payloads) < payloads.size()) {
                throw Problem.conflict("The order has a held notification, or a pending or dead delivery."
                        + " Settle or dismiss those first; nothing was erased");
            }
            audit.record(act, "erase", payloads.size() + " payloads of order " + order, orderId);
            return payloads.size();
        });
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public int erase(OrderKey order, Act act) {
        return erase(order, act.attribution());
    }
}
