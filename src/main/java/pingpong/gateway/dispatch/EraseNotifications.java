package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.holds.ApprovalRequests;
import pingpong.gateway.dispatch.rules.NotificationFacts;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.OrderStates;
import pingpong.gateway.problem.text.Json;

/** Removes what the table of notifications keeps of their text. */
public record EraseNotifications(JdbcClient sql, OrderLoader loader, OrderStates states, ApprovalRequests approvals)
        implements NotificationErasure {
    private static final String KNOWN = "SELECT id, order_id, outcome FROM gateway.notification WHERE ";

    /** The numbers of orders stay among its mentions, since it may have given their amounts. */
    static final String WITHOUT_TEXT = """
            detail = NULL, differences = NULL, fields = NULL, msg_digests = NULL, read_before = NULL,
            mentions = (SELECT array_agg(DISTINCT order_no) FROM gateway.orders WHERE order_no = ANY (mentions))
            """;

    private static final String REMOVE_TEXT = "UPDATE gateway.notification SET " + WITHOUT_TEXT
            + " WHERE id = ANY (?) AND num_nonnulls(detail, differences, fields, mentions) > 0";

    /** The content is unknown here if the payload has gone. */
    private static final String KEEP_VALUES = """
            UPDATE gateway.notification
            SET occurrence = ?::numeric, fields = ?, read_before = ?, content = coalesce(nullif(?, ''), content), read_by = ?
            WHERE id = ?
            """;

    private static final String WITH_ENDED_REQUESTS = """
            SELECT a.order_id FROM gateway.approval a JOIN gateway.orders o ON o.id = a.order_id
            WHERE o.erased_at IS NOT NULL AND num_nonnulls(a.proposal, a.shown, a.reason, a.decision_reason) > 0
            GROUP BY a.order_id HAVING bool_and(a.state <> 'WAITING')
            """;

    @Override
    public List<Known> lockIfFree(Collection<Long> ids) {
        return known("id = ANY (?) FOR UPDATE SKIP LOCKED", Sql.ids(ids));
    }

    @Override
    public List<Known> lockAllOf(long orderId) {
        return known("order_id = ? ORDER BY id FOR UPDATE", orderId);
    }

    @Override
    public Optional<Known> find(long id) {
        return known("id = ?", id).stream().findFirst();
    }

    @Override
    public void purge(Collection<Long> ids) {
        Set<Long> orderIds = loader.notifications().read(ids).stream()
                .filter(stored -> stored.outcome() != Outcome.ROUTED && stored.outcome() != Outcome.DUPLICATE)
                .flatMap(stored -> Stream.ofNullable(stored.orderId()))
                .collect(toSet());
        List<OrderLoader.Loaded> orders = loader.load(states.read(orderIds), List.of());
        sql.sql(REMOVE_TEXT).param(Sql.ids(ids)).update();
        approvals.purge(ids);
        Set<Long> chosen = Set.copyOf(ids);
        orders.forEach(order ->
                mayBeDisputed(order.orderFacts(), chosen).forEach(facts -> keep(facts, UnaryOperator.identity())));
    }

    /**
     * An erased value agrees with nothing. So it stays as a mark where the value itself was in dispute, or where the
     * order can still be registered with another. What was dismissed keeps its content, by which a resend is known.
     */
    @Override
    public void erase(OrderState order, Collection<Long> ids, PersonalValues personal) {
        OrderLoader.Loaded loaded = loader.load(order);
        OrderFacts orderFacts = loaded.orderFacts();
        sql.sql(REMOVE_TEXT).param(Sql.ids(ids)).update();
        approvals.erase(order.id(), personal);
        Set<Long> chosen = Set.copyOf(ids);
        Set<Long> toKeep = Stream.concat(
                        mayBeDisputed(orderFacts, chosen).map(NotificationFacts::id),
                        loaded.stored().stream()
                                .filter(stored -> stored.outcome() == Outcome.DISMISSED)
                                .map(StoredNotification::id)
                                .filter(chosen::contains))
                .collect(toSet());
        for (NotificationFacts facts : orderFacts.notifications()) {
            Set<String> disputed = orderFacts.disputes().fieldsDisputedBy(facts.id());
            UnaryOperator<Map<String, String>> erase = values -> {
                Map<String, String> kept = personal.erase(values);
                if (!order.results().isEmpty()) {
                    kept.keySet().removeIf(name -> personal.isPersonal(name) && !disputed.contains(name));
                }
                return kept;
            };
            if (toKeep.contains(facts.id())) {
                keep(facts, erase);
            } else {
                personal.erase(facts.fields());
            }
        }
    }

    @Override
    public List<Long> erasedOrdersWithEndedRequests() {
        return sql.sql(WITH_ENDED_REQUESTS).query((row, n) -> row.getLong(1)).list();
    }

    /** Returns its id and those of its dismissed resends, whose payloads are to go. */
    public List<Long> eraseWithoutOrder(long id) {
        return orderless().erase(List.of(id));
    }

    public boolean wasErased(String content) {
        return orderless().wasErased(content);
    }

    private OrderlessErasure orderless() {
        return new OrderlessErasure(sql, loader.payloads(), loader.catalog());
    }

    /** Until a handler has had a result, the order can be amended, and any value may come to differ from it. */
    private static Stream<NotificationFacts> mayBeDisputed(OrderFacts orderFacts, Set<Long> among) {
        boolean mayChange = orderFacts.order().results().stream().allMatch(result -> result.source() == Source.IMPORT);
        return orderFacts.notifications().stream()
                .filter(facts -> among.contains(facts.id())
                        && (mayChange
                                || !orderFacts
                                        .disputes()
                                        .fieldsDisputedBy(facts.id())
                                        .isEmpty()));
    }

    private void keep(NotificationFacts facts, UnaryOperator<Map<String, String>> kept) {
        sql.sql(KEEP_VALUES)
                .param(facts.occurrence())
                .param(Json.write(kept.apply(facts.fields())))
                .param(Json.write(kept.apply(facts.readBefore())))
                .param(facts.content())
                .param(loader.catalogue())
                .param(facts.id())
                .update();
    }

    private List<Known> known(String condition, Object value) {
        return sql.sql(KNOWN + condition)
                .param(value)
                .query((row, n) -> {
                    Outcome outcome = Outcome.valueOf(row.getString("outcome"));
                    return new Known(
                            row.getLong("id"),
                            row.getObject("order_id", Long.class),
                            OutcomeChanges.waits(outcome),
                            outcome == Outcome.ROUTED);
                })
                .list();
    }
}
