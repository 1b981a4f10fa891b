package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.problem.Problem;

/** Changes an order's registration under its lock, in the caller's transaction. A refusal comes before any change. */
final class ApplyRegistration {
    private final Orders orders;
    private final Results results;
    private final Inbox inbox;
    private final EntityManager entities;
    private final OrderSettings settings;
    private final Clock clock;

    record Applied(Order order, boolean created) {}

    /** @param before the fields that were registered until now */
    record Altered(long orderId, Map<String, String> before) {}

    ApplyRegistration(
            Orders orders, Results results, Inbox inbox, EntityManager entities, OrderSettings settings, Clock clock) {
        this.orders = orders;
        this.results = results;
        this.inbox = inbox;
        this.entities = entities;
        this.settings = settings;
        this.clock = clock;
    }

    Applied register(Registration registration) {
        OrderState state = requireNonNull(
                orders.lock(Map.of(registration.key(), registration.fields())).get(registration.key()));
        Map<String, String> expected = state.expected();
        if (expected != null) {
            requireSame(registration, expected);
        } else if (!state.results().isEmpty()) {
            requireAgreement(registration, state.results().get(state.results().size() - 1));
        }
        Result processed = processedElsewhere(registration, state);
        Order order = load(state);
        if (expected == null) {
            expect(order, registration);
        }
        if (processed != null) {
            results.add(state, processed, null);
            order.processedElsewhere(processed);
        }
        if (expected == null || processed != null) {
            inbox.judgeOrderAgain(state.id(), false);
        }
        return new Applied(order, expected == null);
    }

    Altered amend(Registration registration) {
        if (registration.status() != null) {
            throw Problem.invalid("An amendment takes no status. Register the order again with it instead");
        }
        OrderState state = orders.lock(registration.key());
        Map<String, String> before = requireAwaited(state);
        expect(load(state), registration);
        inbox.judgeOrderAgain(state.id(), false);
        return new Altered(state.id(), before);
    }

    Altered cancel(OrderKey key) {
        OrderState state = orders.lock(key);
        Map<String, String> before = requireAwaited(state);
        load(state).cancel(clock.instant());
        inbox.judgeOrderAgain(state.id(), false);
        return new Altered(state.id(), before);
    }

    private void expect(Order order, Registration registration) {
        Instant now = clock.instant();
        Instant placed = requireNonNullElse(
                registration.placedAt(), order.expected == null ? now : requireNonNullElse(order.placedAt, now));
        Instant firstQuery = registration.kind().isQueried() ? placed.plus(settings.firstAfter()) : null;
        order.expect(registration.fields(), placed, firstQuery, now);
    }

    /** An import registers many in one transaction, and each flush would look through all the earlier ones. */
    private Order load(OrderState state) {
        entities.clear();
        return entities.find(Order.class, state.id());
    }

    private @Nullable Result processedElsewhere(Registration registration, OrderState state) {
        String status = registration.status();
        BigDecimal occurrence = registration.occurrence();
        if (status == null
                || state.results().stream()
                        .anyMatch(result -> result.is(status, requireNonNullElse(occurrence, result.occurrence())))) {
            return null;
        }
        if (!state.results().isEmpty()) {
            throw Problem.conflict("The order already has the result "
                    + state.results().get(state.results().size() - 1).status() + ", not this " + status);
        }
        // With no time given, it stands for whatever was decided until now.
        BigDecimal until = requireNonNullElse(occurrence, BigDecimal.valueOf(clock.millis()));
        return new Result(status, until, 1, Source.IMPORT, registration.fields());
    }

    private static void requireSame(Registration registration, Map<String, String> expected) {
        Map<String, String> given = registration.fields();
        List<Difference> differences = new ArrayList<>(Difference.between(registration.kind(), expected, given));
        for (String name : registration.kind().settings().fields().keySet()) {
            if (expected.containsKey(name) != given.containsKey(name)) {
                differences.add(new Difference(name, expected.getOrDefault(name, "none"), given.get(name)));
            }
        }
        if (!differences.isEmpty()) {
            throw Problem.conflict("The order is already registered with other values ("
                    + Difference.describe(differences) + "). Amend it to change them");
        }
    }

    private static void requireAgreement(Registration registration, Result result) {
        List<Difference> differences = Difference.between(registration.kind(), registration.fields(), result.fields());
        if (!differences.isEmpty()) {
            throw Problem.conflict("The order's result " + result.status()
                    + " has already gone to its handlers, with other values (" + Difference.describe(differences)
                    + ")");
        }
    }

    private static Map<String, String> requireAwaited(OrderState state) {
        Map<String, String> expected = state.expected();
        if (!state.results().isEmpty()) {
            throw Problem.conflict("The order already has a result");
        }
        if (expected == null) {
            throw Problem.notFound("The order is not registered");
        }
        return expected;
    }
}
