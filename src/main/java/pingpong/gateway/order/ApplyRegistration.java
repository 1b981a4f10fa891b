package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.internal.PersonalValues;
import pingpong.gateway.order.UnsentDeliveries.Dismissed;
import pingpong.gateway.order.internal.ApprovalNeeded;
import pingpong.gateway.order.internal.ExpectedVersion;
import pingpong.gateway.order.internal.OrderNotifications;
import pingpong.gateway.order.internal.OrderNotifications.LostRepeats;
import pingpong.gateway.order.internal.OrderNotifications.Summary;
import pingpong.gateway.order.internal.Registered;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationChanges.Cancelled;
import pingpong.gateway.order.internal.RegistrationPast;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Message;

/** Changes an order's registration under its lock, in the caller's transaction. A refusal comes before any change. */
final class ApplyRegistration {
    private final Orders orders;
    private final Results results;
    private final OrderNotifications notifications;
    private final StopProcessed queued;
    private final RegistrationRecord record;
    private final EntityManager entities;
    private final OrderSettings settings;
    private final InstantSource clock;

    record Applied(Order order, RegistrationEffect effect) {}

    ApplyRegistration(
            Orders orders,
            Results results,
            OrderNotifications notifications,
            StopProcessed queued,
            RegistrationRecord record,
            EntityManager entities,
            OrderSettings settings,
            InstantSource clock) {
        this.orders = orders;
        this.results = results;
        this.notifications = notifications;
        this.queued = queued;
        this.record = record;
        this.entities = entities;
        this.settings = settings;
        this.clock = clock;
    }

    Applied register(RegistrationRequest request) {
        Registration registration = request.registration();
        OrderState state = requireNonNull(
                orders.lock(Map.of(registration.key(), registration.fields())).get(registration.key()));
        RegistrationRules.requireConsistent(registration, state);
        Map<String, String> fields = toStore(registration, state);
        Result processed = RegistrationRules.processedElsewhere(registration, state, fields, clock);
        boolean creates = state.expected() == null;
        if (creates || processed != null) {
            requireMayRegister(request, state, processed != null);
        }
        Optional<Result> unsent = queued.find(request, state);

        Dismissed dismissed = unsent.map(result -> queued.stop(result, state, request.registrar()))
                .orElse(Dismissed.NONE);
        Order order = load(state);
        if (creates) {
            replace(order, state, state.past().withdrawn(), request.registrar().mayDecide(registration.kind()));
            expect(order, registration, fields);
            record.registered(state, request, fields);
        }
        if (processed != null) {
            results.add(state, processed, null);
            order.processedElsewhere(processed);
            record.imported(state, request.registrar(), processed);
        }
        boolean updated = refer(order, state, registration, request.registrar());
        if (!creates && processed == null) {
            Registered otherwise = updated ? Registered.UPDATED : Registered.UNCHANGED;
            return new Applied(
                    order,
                    new RegistrationEffect(
                            dismissed.equals(Dismissed.NONE) ? otherwise : Registered.SETTLED, dismissed));
        }
        notifications.judgeAgain(state, false);
        return new Applied(order, new RegistrationEffect(creates ? Registered.CREATED : Registered.SETTLED, dismissed));
    }

    private void requireMayRegister(RegistrationRequest request, OrderState state, boolean settles) {
        Registrar registrar = request.registrar();
        boolean needsApproval = registrar.needsApproval(request.registration().kind());
        if (!state.cancelled() && !settles && !needsApproval) {
            return;
        }
        Summary summary = notifications.summarise(state);
        if (state.cancelled()) {
            RegistrationRules.requireMayChange(registrar, summary);
        }
        if (settles) {
            RegistrationRules.requireMaySettle(registrar, summary);
        }
        // An amendment needs no such care: what has arrived is also compared with the registration that it replaces.
        if (needsApproval && notifications.mayHaveUnjudged(state.key())) {
            summary = summary.withOneUndecided();
        }
        RegistrationRules.requireApproved(
                ApprovalNeeded.Action.REGISTER, request.registration(), state, registrar, summary);
    }

    long amend(Registration registration, Registrar registrar, ExpectedVersion version) {
        if (registration.status() != null) {
            throw Problem.invalid(OrderMessages.AMENDMENT_WITH_STATUS.with());
        }
        OrderState state = orders.lock(registration.key());
        Summary summary = notifications.summarise(state);
        Map<String, String> before = requireMayChange(state, summary, registrar, version);
        RegistrationRules.requireApproved(ApprovalNeeded.Action.AMEND, registration, state, registrar, summary);
        Map<String, String> fields = toStore(registration, state);

        Order order = load(state);
        replace(order, state, before, registrar.mayDecide(registration.kind()));
        expect(order, registration, fields);
        if (!state.results().isEmpty()) {
            results.correctImported(state.id(), fields);
        }
        record.amended(state, registrar, before, fields);
        refer(order, state, registration, registrar);
        entities.flush();
        notifications.judgeAgain(state, false);
        return state.id();
    }

    Cancelled cancel(OrderKey key, Registrar registrar, ExpectedVersion version) {
        OrderState state = orders.lock(key);
        Map<String, String> before = requireMayChange(state, notifications.summarise(state), registrar, version);

        Order order = load(state);
        order.cancel(clock.instant());
        LostRepeats lost = LostRepeats.NONE;
        if (!state.results().isEmpty()) {
            results.withdrawImported(state.id());
            order.withdrawImportedResult();
            lost = notifications.reopenRepeats(state);
        }
        Message warning = lost.statuses().isEmpty() ? null : warning(lost);
        if (warning != null && lost.queried()) {
            order.nextQueryAt = clock.instant();
        }
        record.cancelled(state, registrar, before, warning);
        entities.flush();
        notifications.judgeAgain(state, false);
        return new Cancelled(state.id(), warning);
    }

    private static Message warning(LostRepeats lost) {
        return OrderMessages.REPEATS_LOST.with(
                String.join(", ", lost.statuses()),
                lost.queried()
                        ? OrderMessages.REPEATS_LOST_QUERIED.with()
                        : OrderMessages.REPEATS_LOST_FOR_GOOD.with());
    }

    private static Map<String, String> requireMayChange(
            OrderState state, Summary summary, Registrar registrar, ExpectedVersion version) {
        version.require(summary.shownVersion());
        Map<String, String> expected = RegistrationRules.requireChangeable(state, registrar);
        RegistrationRules.requireMayChange(registrar, summary);
        return expected;
    }

    /** What is in the inbox cannot be seen yet, so only the word of those who may decide ends the old registration for it. */
    private void replace(Order order, OrderState state, @Nullable Map<String, String> old, boolean mayDecide) {
        if (mayDecide) {
            order.keepEarlier(List.of());
        } else if (old != null) {
            order.keepEarlier(Stream.concat(
                            state.past().earlier().stream(),
                            Stream.of(new RegistrationPast.Earlier(notifications.lastArrived(), old)))
                    .toList());
        }
    }

    private void expect(Order order, Registration registration, Map<String, String> fields) {
        Instant now = clock.instant();
        // A late registration must not move an order that has its result into a later period of the books.
        Instant unlessGiven = order.expected != null
                ? requireNonNullElse(order.placedAt, now)
                : order.results > 0 ? order.createdAt : now;
        Instant placed = requireNonNullElse(registration.placedAt(), unlessGiven);
        Instant firstQuery = registration.kind().isQueried() ? placed.plus(settings.firstAfter()) : null;
        order.expect(fields, placed, firstQuery, now);
    }

    /** Returns whether they changed. Nothing is matched with them, so the order's version stays. */
    private boolean refer(Order order, OrderState state, Registration registration, Registrar registrar) {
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

    private static Map<String, String> toStore(Registration registration, OrderState state) {
        return state.erased()
                ? new PersonalValues(registration.kind()).erase(registration.fields())
                : registration.fields();
    }

    /** An import registers many in one transaction, and each flush would look through all the earlier ones. */
    private Order load(OrderState state) {
        entities.clear();
        return entities.find(Order.class, state.id());
    }
}
