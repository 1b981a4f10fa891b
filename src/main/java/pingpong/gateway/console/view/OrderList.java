package pingpong.gateway.console.view;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.OrderView.State;
import pingpong.gateway.database.Database;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.reconcile.ReconcileMessages;

public final class OrderList {
    /** The collation is that of the index orders_by_kind. */
    static final String OF_KIND = "o.kind COLLATE \"C\" = ?";

    /** Counted by FILTER, so that each goes by the order's index and not through all that is held or pending. */
    private static final String SELECT = """
            SELECT o.*, CASE %s END AS state,
                   (SELECT count(*) FILTER (WHERE outcome = 'HELD') FROM gateway.notification WHERE order_id = o.id)
                   + (SELECT count(*) FILTER (WHERE outcome = 'HELD' AND order_id IS NULL) FROM gateway.notification
                      WHERE likely_order_no = o.order_no) AS held,
                   (SELECT count(*) FILTER (WHERE state = 'PENDING') FROM gateway.delivery WHERE order_id = o.id) AS pending,
                   (SELECT count(*) FILTER (WHERE state = 'DEAD') FROM gateway.delivery WHERE order_id = o.id) AS dead,
                   (SELECT count(*) FILTER (WHERE state = 'DISMISSED') FROM gateway.delivery WHERE order_id = o.id) AS dismissed
            FROM gateway.orders o
            """.formatted(Stream.of(State.values())
            .map(state -> "WHEN " + state.condition + " THEN '" + state + "'")
            .collect(joining(" ")));

    /** As the index orders_by_reference has it. */
    private static final String WITH_REFERENCE =
            "o.refs IS NOT NULL AND jsonb_path_query_array(o.refs::jsonb, '$.*') @> jsonb_build_array(?::text)";

    /**
     * @param search an order number, a client_id or a reference
     * @param reference the value of any of its references
     */
    public record Filter(
            @Nullable String search,
            @Nullable String orderNo,
            @Nullable String clientId,
            @Nullable String kind,
            @Nullable String status,
            @Nullable State state,
            @Nullable String reference) {}

    private final JdbcClient sql;

    OrderList(Database database) {
        this.sql = database.reports().sql();
    }

    public Page<OrderView> page(Filter filter, Window window) {
        return all().either("o.order_no = ?", filter.search)
                .either("o.client_id = ?", filter.search)
                .either(WITH_REFERENCE, filter.search)
                .where(WITH_REFERENCE, filter.reference)
                .where("o.order_no = ?", filter.orderNo)
                .where("o.client_id = ?", filter.clientId)
                .where(OF_KIND, filter.kind)
                .where("o.status = ?", filter.status)
                .where(filter.state == null ? "true" : filter.state.condition)
                .page(window);
    }

    public OrderView one(OrderKey key) {
        return all().where("o.kind = ?", key.kind())
                .where("o.order_no = ?", key.orderNo())
                .first()
                .orElseThrow(
                        () -> Problem.notFound(ReconcileMessages.NO_SUCH_ORDER.with(Text.line(key.toString(), 300))));
    }

    private Listing<OrderView> all() {
        return new Listing<>(sql, SELECT, "o", "created_at", OrderView::of);
    }
}
