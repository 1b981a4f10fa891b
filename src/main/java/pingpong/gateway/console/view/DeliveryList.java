package pingpong.gateway.console.view;

import static pingpong.gateway.database.Sql.instant;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.handler.HandlerMessages;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.AddressMask;
import pingpong.gateway.problem.text.Message;

public final class DeliveryList {
    /** The result is looked up for the rows of the page alone. */
    private static final String SELECT = """
            SELECT d.*, o.kind, o.order_no,
                   (SELECT event_id FROM gateway.result WHERE order_id = d.order_id AND sequence = d.sequence),
                   (SELECT status FROM gateway.result WHERE order_id = d.order_id AND sequence = d.sequence)
            FROM gateway.delivery d LEFT JOIN gateway.orders o ON o.id = d.order_id
            """;

    private static final String OF_HANDLER = "d.handler COLLATE \"C\" = ?";

    private static final String FAILURES = """
            SELECT f.*, d.handler FROM gateway.failed_attempt f JOIN gateway.delivery d ON d.id = f.delivery_id
            """;
    private static final String PAST_ENDINGS = """
            SELECT p.*, d.handler, d.sequence FROM gateway.past_delivery p JOIN gateway.delivery d ON d.id = p.delivery_id
            """;
    private static final String STILL_PENDING = """
            SELECT count(*) FROM gateway.delivery
            WHERE state = 'PENDING' AND :handler IN ('', handler) AND queued_at >= :from AND queued_at < :to
              AND (replay_count > 0) = :replayed
            """;
    private static final int MOST_FAILURES = 500;

    public record Filter(
            @Nullable String state,
            @Nullable String handler,
            @Nullable String orderNo,
            @Nullable String kind,
            @Nullable Long bulk) {}

    public record FailedAttempt(String deliveryId, String handler, int attempt, Instant at, Message error) {}

    /** @param failedAttempts newest first */
    public record Story(@JsonUnwrapped DeliveryView delivery, List<FailedAttempt> failedAttempts) {}

    /** How a delivery had ended before it was replayed, or was accepted after its dismissal. */
    record PastEnding(String deliveryId, String handler, int sequence, String state, Instant at) {}

    private final JdbcClient sql;
    private final DeliveryBlockers blockers;

    DeliveryList(Database database, DeliveryBlockers blockers) {
        this.blockers = blockers;
        this.sql = database.reports().sql();
    }

    public Page<DeliveryView> page(Filter filter, Window window) {
        // The collation chooses the index: the queue's own for what is pending, delivery_by_handler for the rest.
        String ofHandler = "PENDING".equals(filter.state) ? "d.handler = ?" : OF_HANDLER;
        return withBlockers(all().where("d.state = ?", filter.state)
                .where(ofHandler, filter.handler)
                .where("o.order_no = ?", filter.orderNo)
                .where(OrderList.OF_KIND, filter.kind)
                .where(BulkOutcomes.TOOK_DELIVERY, filter.bulk)
                .page(window));
    }

    public Story story(long id) {
        return new Story(
                withBlockers(all().where("d.id = ?", id).page(Window.latest(1))).items().stream()
                        .findFirst()
                        .orElseThrow(() -> Problem.notFound(HandlerMessages.NO_SUCH_DELIVERY.with(id))),
                failures()
                        .where("d.id = ?", id)
                        .page(Window.latest(MOST_FAILURES))
                        .items());
    }

    /** How many of those that were replayed, or first queued, in the period are still pending. */
    public long stillPending(@Nullable String handler, boolean replayed, TimeRange period) {
        return sql.sql(STILL_PENDING)
                .param("handler", handler == null ? "" : handler)
                .param("replayed", replayed)
                .params(period.bounds())
                .query(Long.class)
                .single();
    }

    Page<DeliveryView> ofOrder(long orderId, Window window) {
        return withBlockers(all().where("d.order_id = ?", orderId).page(window));
    }

    Page<FailedAttempt> failuresOfOrder(long orderId, Window window) {
        return failures().where("d.order_id = ?", orderId).page(window);
    }

    Page<PastEnding> pastOfOrder(long orderId, Window window) {
        return new Listing<>(
                        sql,
                        PAST_ENDINGS,
                        "p",
                        "finished_at",
                        (row, n) -> new PastEnding(
                                row.getString("delivery_id"),
                                row.getString("handler"),
                                row.getInt("sequence"),
                                row.getString("state"),
                                instant(row, "finished_at")))
                .where("p.order_id = ?", orderId)
                .page(window);
    }

    private Page<DeliveryView> withBlockers(Page<DeliveryView> page) {
        Map<Long, Blocker> ofPending = blockers.of(page.items().stream()
                .filter(one -> one.dueAt() != null)
                .map(one -> Long.valueOf(one.id()))
                .toList());
        return new Page<>(
                page.items().stream()
                        .map(one -> one.with(ofPending.getOrDefault(Long.valueOf(one.id()), Blocker.NONE)))
                        .toList(),
                page.next(),
                page.total());
    }

    private Listing<DeliveryView> all() {
        return new Listing<>(sql, SELECT, "d", "created_at", DeliveryView::of);
    }

    private Listing<FailedAttempt> failures() {
        return new Listing<>(
                sql,
                FAILURES,
                "f",
                "failed_at",
                (row, n) -> new FailedAttempt(
                        row.getString("delivery_id"),
                        row.getString("handler"),
                        row.getInt("attempt"),
                        instant(row, "failed_at"),
                        Message.parse(row.getString("error")).map(AddressMask::apply)));
    }
}
