package pingpong.gateway.console.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.Database;
import pingpong.gateway.handler.DeliverySql;
import pingpong.gateway.handler.DeliveryState;
import pingpong.gateway.problem.Problem;

/** What has become of the deliveries or notifications that a bulk action took. */
public final class BulkOutcomes {
    public static final String TOOK_DELIVERY =
            "d.id IN (SELECT delivery_id FROM gateway.bulk_delivery WHERE audit_id = ?)";
    public static final String TOOK_NOTIFICATION = "n.id IN (SELECT unnest(taken) FROM gateway.bulk_hold WHERE id = ?)";

    /** An attempt is counted when it begins. */
    private static final String OF_DELIVERIES = """
            SELECT state, count(*), count(*) FILTER (WHERE state = 'PENDING' AND attempts > (%s)::int) AS failing
            FROM gateway.delivery d WHERE %s GROUP BY state ORDER BY state
            """.formatted(DeliverySql.inFlight("d"), TOOK_DELIVERY);

    private static final String OF_NOTIFICATIONS = """
            SELECT outcome, reason, count(*),
                   n.id IN (SELECT notification_id FROM gateway.inbox WHERE again AND notification_id IS NOT NULL)
                   OR outcome = 'HELD' AND coalesce(n.order_id, 0) IN (
                       SELECT o.id FROM gateway.inbox JOIN gateway.orders o USING (order_no, kind) WHERE notification_id IS NULL) AS waits
            FROM gateway.notification n WHERE %s GROUP BY 1, 2, 4 ORDER BY 1, 2
            """.formatted(TOOK_NOTIFICATION);

    /** @param failing of those that are pending, how many have failed since they were queued */
    public record OfState(String state, long count, long failing) {}

    /** @param outcomes null where the deliveries are named by a period */
    public record DeliveryProgress(long pending, @Nullable List<OfState> outcomes) {}

    public record OfOutcome(String outcome, @Nullable String reason, long count) {}

    /** @param pending how many are still to be checked again. They are in none of the outcomes */
    public record HoldProgress(long pending, List<OfOutcome> outcomes) {}

    private final JdbcClient sql;

    public BulkOutcomes(Database database) {
        this.sql = database.reports().sql();
    }

    public DeliveryProgress ofDeliveries(long bulk) {
        List<OfState> outcomes = sql.sql(OF_DELIVERIES)
                .param(bulk)
                .query((row, n) -> new OfState(row.getString("state"), row.getLong("count"), row.getLong("failing")))
                .list();
        return new DeliveryProgress(
                outcomes.stream()
                        .filter(one -> one.state.equals(DeliveryState.PENDING.name()))
                        .mapToLong(OfState::count)
                        .sum(),
                outcomes);
    }

    public HoldProgress ofNotifications(long bulk) {
        if (!sql.sql("SELECT EXISTS (SELECT FROM gateway.bulk_hold WHERE id = ?)")
                .param(bulk)
                .query(Boolean.class)
                .single()) {
            throw Problem.notFound(ConsoleMessages.NO_SUCH_BULK_ACTION.with(bulk));
        }
        List<OfOutcome> waiting = new ArrayList<>();
        List<OfOutcome> outcomes = new ArrayList<>();
        sql.sql(OF_NOTIFICATIONS).param(bulk).query(row -> {
            (row.getBoolean("waits") ? waiting : outcomes)
                    .add(new OfOutcome(row.getString("outcome"), row.getString("reason"), row.getLong("count")));
        });
        return new HoldProgress(waiting.stream().mapToLong(OfOutcome::count).sum(), outcomes);
    }
}
