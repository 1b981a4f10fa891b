package pingpong.gateway.dispatch.holds;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.order.OrderStates;
import pingpong.gateway.problem.Problem;

/** Chooses the notifications for a bulk action, and notes how each of them and its order stand. It locks nothing. */
record CountHolds(JdbcClient sql, OrderStates states, OrderLoader loader) {
    private static final int MOST_AT_ONCE = 10_000;

    private static final String CHOSEN = """
            SELECT id, order_id, NOT EXISTS (SELECT FROM gateway.payload WHERE id = n.id) AS purged
            FROM gateway.notification n
            WHERE outcome = '%s' AND :heldAs IN ('', reason) AND :eventType IN ('', event_type)
              AND received_at >= :from AND received_at < :to
            ORDER BY received_at, id LIMIT :limit
            """;

    HoldCount count(BulkHoldActions.Choice choice) {
        Instant asOf = Sql.now(sql);
        boolean releasing = choice.verb() == HoldActions.Verb.RELEASE;
        List<Long> ids = new ArrayList<>();
        Set<Long> orderIds = new HashSet<>();
        Set<Long> purged = new HashSet<>();
        sql.sql(CHOSEN.formatted(choice.outcome()))
                .params(choice.received().bounds())
                .param("heldAs", Objects.toString(choice.heldAs(), ""))
                .param("eventType", requireNonNullElse(choice.eventType(), ""))
                .param("limit", MOST_AT_ONCE + 1)
                .query(row -> {
                    ids.add(row.getLong("id"));
                    Optional.ofNullable(row.getObject("order_id", Long.class)).ifPresent(orderIds::add);
                    if (row.getBoolean("purged")) {
                        purged.add(row.getLong("id"));
                    }
                });
        if (ids.size() > MOST_AT_ONCE) {
            throw Problem.invalid(DispatchMessages.TOO_MANY_MATCH.with(MOST_AT_ONCE));
        }

        Map<Long, OrderFacts> orders = loader.load(states.read(orderIds), List.of()).stream()
                .collect(toMap(order -> order.orderFacts().order().id(), OrderLoader.Loaded::orderFacts));
        Set<Long> disagreeing = orders.values().stream()
                .filter(orderFacts -> releasing && orderFacts.holdsDisagree())
                .map(orderFacts -> orderFacts.order().id())
                .collect(toCollection(HashSet::new));
        List<HoldCount.Counted> counted = new ArrayList<>();
        List<BulkHoldActions.LeftOut> leftOut = new ArrayList<>();
        for (StoredNotification stored : loader.notifications().read(ids)) {
            Hold hold = stored.hold();
            OrderFacts orderFacts = orders.get(stored.orderId());
            // It may have been judged again since it was chosen.
            if (stored.outcome() != choice.outcome()
                    || (choice.heldAs() != null && !stored.isHeldAs(choice.heldAs()))) {
                continue;
            }
            if (purged.contains(stored.id())) {
                leftOut.add(leftOut(stored.id(), orderFacts, BulkHoldActions.Cause.PURGED));
            } else if (releasing && hold != null && !hold.releasable()) {
                leftOut.add(leftOut(stored.id(), orderFacts, BulkHoldActions.Cause.NOT_RELEASABLE));
            } else if (disagreeing.contains(stored.orderId())) {
                leftOut.add(leftOut(stored.id(), orderFacts, BulkHoldActions.Cause.HOLDS_DISAGREE));
            } else {
                counted.add(new HoldCount.Counted(
                        stored.id(),
                        stored.orderId(),
                        hold == null ? "" : hold.key(),
                        orderFacts == null ? "" : orderFacts.version(),
                        releasing && orderFacts != null && orderFacts.kind().needsApproval()));
            }
        }
        return new HoldCount(asOf, counted, leftOut);
    }

    static BulkHoldActions.LeftOut leftOut(long id, @Nullable OrderFacts orderFacts, BulkHoldActions.Cause cause) {
        OrderKey key = orderFacts == null ? null : orderFacts.order().key();
        return new BulkHoldActions.LeftOut(
                String.valueOf(id), key == null ? null : key.kind(), key == null ? null : key.orderNo(), cause);
    }
}
