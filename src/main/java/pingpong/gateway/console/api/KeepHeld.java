package pingpong.gateway.console.api;

import java.util.function.LongConsumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.Authentication;
import pingpong.gateway.console.access.Role;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.Registration;
import pingpong.gateway.problem.Problem;

/** Keeps the role register from releasing a held result by changing what the result is checked against. */
final class KeepHeld {
    /** A dismissed result counts, since PingPong may send it again. */
    private static final String UNSETTLED = """
            SELECT count(*) FILTER (WHERE outcome IN ('HELD', 'DISMISSED', 'PENDING'))
            FROM gateway.notification WHERE order_id = ?
            """;

    private static final String OUT_OF_ORDER = """
            SELECT count(*) FILTER (WHERE n.reason = 'OUT_OF_ORDER')
            FROM gateway.orders o JOIN gateway.notification n ON n.order_id = o.id WHERE o.order_no = ? AND o.kind = ?
            """;

    private final JdbcClient sql;

    KeepHeld(Database database) {
        this.sql = database.work().sql();
    }

    /** For amending and cancelling, under the order's lock. */
    LongConsumer onChange(Authentication caller) {
        return orderId -> {
            if (!Role.OPERATE.isHeldBy(caller) && any(UNSETTLED, orderId)) {
                throw Problem.forbidden(
                        "A notification about this order is held or dismissed, so this needs the role operate");
            }
        };
    }

    /** A status stands for an earlier result, which may be all that a held refund is waiting for. */
    void onRegistration(Authentication caller, Registration registration) {
        if (registration.status() != null
                && !Role.OPERATE.isHeldBy(caller)
                && any(OUT_OF_ORDER, registration.orderNo(), registration.kind().name())) {
            throw Problem.forbidden(
                    "A later result of this order is held as OUT_OF_ORDER, so giving a status needs the role operate");
        }
    }

    private boolean any(String count, Object... values) {
        return sql.sql(count).params(values).query(Long.class).single() > 0;
    }
}
