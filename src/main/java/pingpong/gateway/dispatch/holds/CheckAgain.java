package pingpong.gateway.dispatch.holds;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.ReadNotification;
import pingpong.gateway.dispatch.Reading;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.receive.inbox.Payload;

/**
 * Has an order's interim and stale notifications judged again, since a wrong catalogue may have passed over a result.
 * They go together, so that none is delivered without those that contradict it. The caller holds the order's lock.
 */
public record CheckAgain(JdbcClient sql, OrderLoader loader, Inbox inbox) {
    /** The cause of a pending notification that waits for judging, and not for a look-up. */
    public static final String CAUSE = "retry";

    private static final String LOCK = "SELECT " + StoredNotification.COLUMNS
            + " FROM gateway.notification WHERE order_id = ? AND outcome || '' IN ('INTERIM', 'STALE')"
            + " ORDER BY id FOR UPDATE";

    private static final String REOPEN =
            "UPDATE gateway.notification SET outcome = 'PENDING', cause = ? WHERE id = ANY (?)";

    static boolean takes(Outcome outcome) {
        return outcome == Outcome.INTERIM || outcome == Outcome.STALE;
    }

    /** Returns those that it could read again. The others have lost their payloads. */
    Set<Long> allOf(long orderId) {
        Set<Long> read = new HashSet<>();
        List<Long> reopened = new ArrayList<>();
        for (StoredNotification stored :
                sql.sql(LOCK).param(orderId).query(StoredNotification::of).list()) {
            for (Payload payload : loader.payloads().find(List.of(stored.id()))) {
                read.add(stored.id());
                if (!isStillInterim(stored, new ReadNotification(payload, loader.catalog()).read())) {
                    OutcomeChanges.requireMove(stored.outcome(), Outcome.PENDING);
                    reopened.add(stored.id());
                }
            }
        }
        sql.sql(REOPEN).params(CAUSE, Sql.ids(reopened)).update();
        inbox.judgeAgain(reopened);
        return read;
    }

    /** Judging such a one could only put an old status on its order, or call it stale although it came in time. */
    private static boolean isStillInterim(StoredNotification stored, Reading reading) {
        return reading instanceof Reading.Read read
                && read.report().status().equals(stored.status())
                && !read.report().kind().isResult(stored.status());
    }
}
