package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.PersonalValues;

/**
 * An order under its lock, with the steps that registering and amending share.
 *
 * @param state as it was before any change
 * @param isNew whether it has no row yet, and so no notification that has been judged
 */
record LockedOrder(OrderState state, Order order, boolean isNew) {
    static LockedOrder reserved(long id, OrderKey key, Instant now) {
        return new LockedOrder(OrderState.ofNew(id, key), new Order(id, key, now), true);
    }

    /** Plain SQL changes orders too, so an entity from earlier in the transaction may be out of date. */
    static List<LockedOrder> load(EntityManager entities, Map<OrderKey, OrderState> states) {
        entities.clear();
        return entities
                .createQuery("SELECT o FROM GatewayOrder o WHERE o.id IN :ids", Order.class)
                .setParameter(
                        "ids", states.values().stream().map(OrderState::id).toList())
                .getResultList()
                .stream()
                .map(order -> new LockedOrder(
                        requireNonNull(states.get(new OrderKey(order.kind, order.orderNo))), order, false))
                .toList();
    }

    /** What is in the inbox cannot be seen yet, so only the word of those who may decide ends the old registration for it. */
    void replace(@Nullable Map<String, String> old, boolean mayDecide, LongSupplier lastArrived) {
        if (mayDecide) {
            order.keepEarlier(List.of());
        } else if (old != null) {
            order.keepEarlier(Stream.concat(
                            state.past().earlier().stream(),
                            Stream.of(new RegistrationPast.Earlier(lastArrived.getAsLong(), old)))
                    .toList());
        }
    }

    void expect(Registration registration, Duration firstAfter, Instant now) {
        // A late registration must not move an order that has its result into a later period of the books.
        Instant unlessGiven = order.expected != null
                ? requireNonNullElse(order.placedAt, now)
                : order.results > 0 ? order.createdAt : now;
        Instant placed = requireNonNullElse(registration.placedAt(), unlessGiven);
        Instant firstQuery = registration.kind().isQueried() ? placed.plus(firstAfter) : null;
        order.expect(toStore(registration), placed, firstQuery, now);
    }

    /** Returns whether they changed. Nothing is matched with them, so the order's version stays. */
    boolean refer(Registration registration, Registrar registrar, RegistrationRecord record) {
        Map<String, String> references = registration.references();
        if (references == null || state.erased() || references.equals(state.references())) {
            return false;
        }
        order.refer(references);
        if (state.expected() != null || !state.references().isEmpty()) {
            record.referred(state, registrar, references);
        }
        return true;
    }

    Map<String, String> toStore(Registration registration) {
        return state.erased()
                ? new PersonalValues(registration.kind()).erase(registration.fields())
                : registration.fields();
    }
}
