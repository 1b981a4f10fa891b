package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.internal.PersonalValues;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.internal.NotificationErasure;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.internal.OrderStates;
import pingpong.gateway.text.Json;

/** Removes what the table of notifications keeps of their text. */
record EraseNotifications(JdbcClient sql, OrderFiles files, OrderStates states, ApprovalRequests approvals, Clock clock)
        implements NotificationErasure {
    private static final String KNOWN = "SELECT id, order_id, outcome FROM gateway.notification WHERE ";

    private static final String REMOVE_TEXT = """
            UPDATE gateway.notification SET detail = NULL, differences = NULL, fields = NULL
            WHERE id = ANY (?) AND num_nonnulls(detail, differences, fields) > 0
            """;

    private static final String KEEP_VALUES =
            "UPDATE gateway.notification SET occurrence = ?::numeric, fields = ?, content = ?, read_by = ? WHERE id = ?";

    private static final String ERASE_WITHOUT_ORDER = """
            UPDATE gateway.notification
            SET detail = NULL, differences = NULL, fields = NULL, likely_order_no = NULL,
                content = :content, erased_at = coalesce(erased_at, :now)
            WHERE order_id IS NULL AND outcome || '' = 'DISMISSED'
              AND (id = :id OR content = :content AND erased_at IS NULL)
            RETURNING id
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
        Set<Long> orderIds = files.notifications().read(ids).stream()
                .filter(stored -> stored.outcome() != Outcome.ROUTED && stored.outcome() != Outcome.DUPLICATE)
                .flatMap(stored -> Stream.ofNullable(stored.orderId()))
                .collect(toSet());
        List<OrderFiles.Loaded> orders = files.load(states.read(orderIds), List.of());
        sql.sql(REMOVE_TEXT).param(Sql.ids(ids)).update();
        approvals.purge(ids);
        orders.forEach(order -> keepValues(order.file(), ids, (id, fields) -> fields));
    }

    /** An erased value agrees with nothing, so it stays only where the value itself was in dispute. */
    @Override
    public void erase(OrderState order, Collection<Long> ids, PersonalValues personal) {
        OrderFile file = files.load(order).file();
        sql.sql(REMOVE_TEXT).param(Sql.ids(ids)).update();
        approvals.erase(order.id(), personal);
        file.notifications().forEach(facts -> personal.erase(facts.fields()));
        keepValues(file, ids, (id, fields) -> {
            Map<String, String> kept = personal.erase(fields);
            kept.keySet()
                    .removeIf(name -> personal.isPersonal(name)
                            && !file.disputes().fieldsDisputedBy(id).contains(name));
            return kept;
        });
    }

    @Override
    public List<Long> eraseWithoutOrder(long id) {
        return files.payloads().find(List.of(id)).stream()
                .flatMap(arrival -> sql
                        .sql(ERASE_WITHOUT_ORDER)
                        .param("id", id)
                        .param("now", Sql.time(clock.instant()))
                        .param(
                                "content",
                                new ReadNotification(arrival, files.catalog())
                                        .read()
                                        .facts()
                                        .content())
                        .query((row, n) -> row.getLong(1))
                        .list()
                        .stream())
                .toList();
    }

    boolean wasErased(String content) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM gateway.notification WHERE content = ? AND erased_at IS NOT NULL AND order_id IS NULL)")
                .param(content)
                .query(Boolean.class)
                .single();
    }

    /** Until a handler has had a result, the order can be amended, and any value may come to differ from it. */
    private void keepValues(
            OrderFile file, Collection<Long> ids, BiFunction<Long, Map<String, String>, Map<String, String>> kept) {
        boolean mayChange = file.order().results().stream().allMatch(result -> result.source() == Source.IMPORT);
        Set<Long> chosen = Set.copyOf(ids);
        for (NotificationFacts facts : file.notifications()) {
            if (chosen.contains(facts.id())
                    && (mayChange
                            || !file.disputes().fieldsDisputedBy(facts.id()).isEmpty())) {
                sql.sql(KEEP_VALUES)
                        .param(facts.occurrence())
                        .param(Json.write(kept.apply(facts.id(), facts.fields())))
                        .param(facts.content())
                        .param(files.catalogue())
                        .param(facts.id())
                        .update();
            }
        }
    }

    private List<Known> known(String condition, Object value) {
        return sql.sql(KNOWN + condition)
                .param(value)
                .query((row, n) -> {
                    Outcome outcome = Outcome.valueOf(row.getString("outcome"));
                    return new Known(
                            row.getLong("id"),
                            row.getObject("order_id", Long.class),
                            NotificationLife.waits(outcome),
                            outcome == Outcome.ROUTED);
                })
                .list();
    }
}
