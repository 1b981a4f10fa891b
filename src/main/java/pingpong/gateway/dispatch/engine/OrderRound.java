package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.ReadNotification;
import pingpong.gateway.dispatch.Reading;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Judge;
import pingpong.gateway.dispatch.rules.NotificationFacts;
import pingpong.gateway.dispatch.rules.NotificationSequence;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.dispatch.rules.Release;
import pingpong.gateway.dispatch.rules.Resends;

/** Judges one locked order's arriving and waiting notifications together, until none of them brings a new result. */
final class OrderRound {
    /** Only other rules can resolve these, or an operator's retry. */
    private static final Set<HoldReason> NOT_ABOUT_THE_ORDER =
            Set.of(HoldReason.UNREADABLE, HoldReason.UNKNOWN_EVENT, HoldReason.UNROUTED);

    /**
     * What the orders of one transaction share.
     *
     * @param before the outcomes that arriving notifications have already
     * @param mayLookUp whether an order, by its id, can be asked about
     */
    record Setting(
            OrderLoader loader,
            DispatchRoute route,
            UsedKeys keys,
            Map<Long, StoredNotification> before,
            Predicate<Long> mayLookUp,
            Instant now) {}

    /**
     * @param judged in the order in which they got their outcomes
     * @param toLookUp whether direct:lookup-order is to be asked about the order
     */
    record Finished(OrderFacts orderFacts, List<NewOutcome> judged, boolean toLookUp) {}

    private final Setting setting;
    private final OrderFacts orderFacts;
    private final boolean lookedUp;
    private final Map<Long, Reading> arriving = new HashMap<>();
    private final Map<Long, StoredNotification> before = new HashMap<>();
    private final Map<Long, NotificationFacts> open = new HashMap<>();
    private final Map<Long, NewOutcome> judged = new LinkedHashMap<>();
    private boolean toLookUp;

    /** @param lookedUp whether direct:lookup-order has just answered for those that were waiting */
    OrderRound(Setting setting, OrderLoader.Loaded order, List<Reading> readings, boolean lookedUp) {
        this.setting = setting;
        this.orderFacts = order.orderFacts();
        this.lookedUp = lookedUp;
        for (Reading reading : readings) {
            long id = reading.facts().id();
            arriving.put(id, reading);
            Optional.ofNullable(setting.before.get(id)).ifPresent(stored -> before.put(id, stored));
            if (reading instanceof Reading.Unread unread) {
                record(unread.facts(), new Decision.Held(unread.hold()), null);
            } else {
                open.put(id, reading.facts());
            }
        }
        for (StoredNotification stored : order.stored()) {
            NotificationFacts facts = stored.facts();
            if (stored.waits()
                    && facts != null
                    && setting.loader.isCurrent(stored)
                    && !setting.before.containsKey(stored.id())
                    && NOT_ABOUT_THE_ORDER.stream().noneMatch(stored::isHeldAs)) {
                before.put(stored.id(), stored);
                open.put(stored.id(), facts);
            }
        }
    }

    Finished run() {
        setting.route.deadline().nextOrder();
        boolean again = true;
        while (again) {
            again = judgeEach();
        }
        return new Finished(orderFacts, List.copyOf(judged.values()), toLookUp);
    }

    /** Stops at a new result and says so, since that may have resolved one whose turn came earlier. */
    private boolean judgeEach() {
        boolean anyWaits = false;
        for (NotificationFacts facts : NotificationSequence.sorted(
                open.values(), orderFacts, id -> !releasesOf(id).isEmpty())) {
            Outcome outcome = judge(facts);
            if (OutcomeChanges.waits(outcome)) {
                anyWaits = true;
                continue;
            }
            open.remove(facts.id());
            if (anyWaits && outcome == Outcome.ROUTED) {
                return true;
            }
        }
        return false;
    }

    private Outcome judge(NotificationFacts facts) {
        long id = facts.id();
        StoredNotification stored = before.get(id);
        DispatchRoute.Dispatched dispatched = setting.route.run(
                new DispatchExchange.Subject(facts, () -> report(id), orderFacts, setting.keys),
                releasesOf(id),
                setting.mayLookUp.test(orderFacts.order().id()) && !(lookedUp && stored != null),
                setting.now);
        Decision decision = dispatched.decision();
        if (decision == Decision.Plain.PENDING) {
            toLookUp = true;
            Hold hold = stored == null || stored.outcome() != Outcome.HELD ? null : stored.hold();
            if (hold != null && (hold.reason() == HoldReason.UNREGISTERED || !arriving.containsKey(id))) {
                // It stays in view until there is an answer.
                decision = new Decision.Held(hold);
            }
        }
        if (stored == null
                || arriving.containsKey(id)
                || judged.containsKey(id)
                || hasChanged(stored, facts, decision)) {
            return record(facts, decision, dispatched.queued());
        }
        return decision.outcome();
    }

    /** A waiting notification's payload is never removed, and this catalogue has read it before. */
    private Report report(long id) {
        Reading reading = arriving.containsKey(id)
                ? arriving.get(id)
                : new ReadNotification(
                                setting.loader.payloads().find(List.of(id)).get(0), setting.loader.catalog())
                        .read();
        return ((Reading.Read) requireNonNull(reading)).report();
    }

    private boolean hasChanged(StoredNotification stored, NotificationFacts facts, Decision decision) {
        return stored.outcome() != decision.outcome()
                || !Objects.equals(stored.hold(), decision.hold())
                || !stored.releases().equals(Judge.validReleases(facts, orderFacts, stored.releases()));
    }

    private Outcome record(NotificationFacts facts, Decision made, NewOutcome.@Nullable Queued queued) {
        Decision decision = Resends.dismissIfErased(facts, orderFacts, made);
        long id = facts.id();
        Reading reading = arriving.get(id);
        StoredNotification stored = before.get(id);
        Reading.Unread unread = reading instanceof Reading.Unread one ? one : null;
        boolean keepsReleases =
                unread == null && (OutcomeChanges.waits(decision.outcome()) || decision instanceof Decision.NewResult);
        List<Release> releases = keepsReleases ? Judge.validReleases(facts, orderFacts, releasesOf(id)) : List.of();
        String eventType =
                reading != null ? reading.eventType() : requireNonNull(stored).eventType();
        judged.remove(id);
        judged.put(id, new NewOutcome(facts, eventType, orderFacts, decision, stored, releases, queued, unread));
        orderFacts.record(facts, decision);
        return decision.outcome();
    }

    private List<Release> releasesOf(long id) {
        StoredNotification stored = before.get(id);
        return stored == null ? List.of() : stored.releases();
    }
}
