package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.MessageDigests;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.ThisNode;
import pingpong.gateway.dispatch.rules.OrderContext;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.receive.inbox.Payload;
import pingpong.gateway.receive.inbox.Payloads;
import pingpong.gateway.receive.inbox.Unjudged;

/** Reads what bears on orders from outside their own rows, and only where it can matter. */
public record OrderContexts(
        JdbcClient sql, Payloads payloads, Unjudged unjudged, KindChanges changes, boolean pollsHere) {
    private static final String MENTIONS =
            "SELECT order_no, gateway.first_mention(order_no, :arriving) AS id FROM unnest(:numbers) AS order_no";

    private static final String POLLS_ELSEWHERE =
            "SELECT EXISTS (SELECT FROM gateway.poller JOIN gateway.node ON node_id = id WHERE kinds <> '{}' AND %s)"
                    .formatted(ThisNode.ALIVE);

    private static final String PUSHES_OF_RESULTS = """
            SELECT order_id, sequence, notification_id FROM gateway.result
            WHERE order_id = ANY (?) AND source = 'PUSH' AND msg_digests IS NULL
            """;

    /** @param awaitsAnswer whether one of its pushes is, or was when it was dismissed, held as UNCONFIRMED */
    record Opened(Kind kind, OrderState order, List<OrderFacts.Entry> entries, boolean awaitsAnswer) {}

    private record PushOfResult(long orderId, int sequence, long notificationId) {}

    List<OrderFacts> withContext(List<Opened> orders, List<Reading> arriving) {
        boolean polling = pollsHere || (orders.stream().anyMatch(one -> one.kind.isQueried()) && pollsElsewhere());
        Map<String, Long> mentions = mentions(orders, arriving);
        Map<Long, OrderState> states = withEarlierPushes(orders);
        return orders.stream()
                .map(one -> new OrderFacts(
                        one.kind,
                        requireNonNull(states.get(one.order.id())),
                        one.entries,
                        new OrderContext(
                                one.awaitsAnswer || (polling && one.kind.isQueried()),
                                mentions.get(one.order.key().orderNo()),
                                changes.knownBefore(one.kind, one.order, one.entries),
                                changes.occurrenceChangedAt(one.kind))))
                .toList();
    }

    private boolean pollsElsewhere() {
        return sql.sql(POLLS_ELSEWHERE).query(Boolean.class).single();
    }

    private Map<String, Long> mentions(List<Opened> orders, List<Reading> arriving) {
        List<String> numbers = orders.stream()
                .filter(one -> one.entries.stream()
                        .anyMatch(entry -> !one.kind
                                .money()
                                .notCarried(
                                        one.order.registered(), entry.facts().fields())
                                .isEmpty()))
                .map(one -> one.order.key().orderNo())
                .toList();
        Map<String, Long> found = new HashMap<>();
        if (numbers.isEmpty()) {
            return found;
        }
        // The inbox first: a push that leaves it meanwhile is then found in one place, or in both.
        found.putAll(unjudged.mentioning(numbers));
        sql.sql(MENTIONS)
                .param("numbers", Sql.column("text", numbers, number -> number))
                .param(
                        "arriving",
                        Sql.column(
                                "bigint", arriving, reading -> reading.facts().id()))
                .query(row -> {
                    found.putIfAbsent(row.getString("order_no"), row.getObject("id", Long.class));
                });
        for (Reading reading : arriving) {
            if (reading instanceof Reading.Unread unread) {
                numbers.stream()
                        .filter(unread.mentions()::contains)
                        .forEach(number -> found.merge(number, unread.facts().id(), Math::min));
            }
        }
        return found;
    }

    /** A result of schema V11 or before has no digests of its push, so they are made from the payload while that is there. */
    private Map<Long, OrderState> withEarlierPushes(List<Opened> orders) {
        Map<Long, OrderState> states = orders.stream().collect(toMap(one -> one.order.id(), Opened::order));
        Map<Long, Kind> kinds = orders.stream()
                .filter(one -> one.order.results().stream()
                        .anyMatch(result -> result.source() == Source.PUSH
                                && !result.firstPush().isKnown()))
                .collect(toMap(one -> one.order.id(), Opened::kind));
        if (kinds.isEmpty()) {
            return states;
        }
        for (PushOfResult push : sql.sql(PUSHES_OF_RESULTS)
                .param(Sql.ids(kinds.keySet()))
                .query(PushOfResult.class)
                .list()) {
            OrderState order = requireNonNull(states.get(push.orderId));
            MessageDigests digests = digests(push.notificationId, requireNonNull(kinds.get(push.orderId)));
            order.results().stream()
                    .filter(result -> result.sequence() == push.sequence)
                    .forEach(result -> states.put(push.orderId, order.with(result.withFirstPush(digests))));
        }
        return states;
    }

    private MessageDigests digests(long notificationId, Kind kind) {
        List<Payload> kept = payloads.find(List.of(notificationId));
        try {
            return kept.isEmpty()
                    ? MessageDigests.NONE
                    : MessageDigests.of(Envelope.open(kept.get(0).body()).msg(), kind);
        } catch (Unreadable e) {
            // The limits on what can be read were wider then.
            return MessageDigests.NONE;
        }
    }
}
