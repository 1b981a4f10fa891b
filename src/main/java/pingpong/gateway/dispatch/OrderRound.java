package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges one locked order's arriving and waiting notifications together, until none of them brings a new result. */
final class OrderRound {
    /** Only other rules can resolve these, or an operator's retry. */
    private static final Set<HoldReason> NOT_ABOUT_THE_ORDER =
            Set.of(HoldReason.UNREADABLE, HoldReason.UNKNOWN_EVENT, HoldReason.UNROUTED);

    /**
     * What the orders of one batch share.
     *
     * @param before the outcomes that arriving notifications have already
     * @param mayResolveHolds whether this node has the newest rules
     * @param mayLookUp whether an order, by its id, can be asked about
     */
    record Setting(
            OrderFiles files,
            DispatchRoute route,
            KeysOfBatch keys,
            Map<Long, StoredNotification> before,
            boolean mayResolveHolds,
            Predicate<Long> mayLookUp,
            Instant now) {}

    /**
     * @param judged in the order in which they got their outcomes
     * @param toLookUp whether direct:lookup-order is to be asked about the order
     * @param leftWaiting those that a new result may have resolved, and that could not be judged here
     */
    record Finished(OrderFile file, List<Judged> judged, boolean toLookUp, List<Long> leftWaiting) {}

    private final Setting setting;
    private final OrderFile file;
    private final Map<Long, Reading> arriving = new HashMap<>();
    private final Map<Long, StoredNotification> before = new HashMap<>();
    private final Map<Long, NotificationFacts> open = new HashMap<>();
    private final Set<Long> leftWaiting = new TreeSet<>();
    private final Map<Long, Judged> judged = new LinkedHashMap<>();
    private boolean toLookUp;

    OrderRound(Setting setting, OrderFiles.Loaded order, List<Reading> readings) {
        this.setting = setting;
        this.file = order.file();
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
        order.stored().stream()
                .filter(stored -> stored.waits()
                        && !arriving.containsKey(stored.id())
                        && !setting.before.containsKey(stored.id()))
                .forEach(this::addWaiting);
    }

    Finished run() {
        boolean again = true;
        while (again) {
            again = judgeEach();
        }
        boolean anyResult = judged.values().stream().anyMatch(one -> one.outcome() == Outcome.ROUTED);
        return new Finished(
                file, List.copyOf(judged.values()), toLookUp, anyResult ? List.copyOf(leftWaiting) : List.of());
    }

    private void addWaiting(StoredNotification stored) {
        NotificationFacts facts = stored.facts();
        if (NOT_ABOUT_THE_ORDER.stream().anyMatch(stored::isHeldAs)) {
            return;
        }
        if (setting.mayResolveHolds && facts != null && setting.files.isCurrent(stored)) {
            before.put(stored.id(), stored);
            open.put(stored.id(), facts);
        } else {
            leftWaiting.add(stored.id());
        }
    }

    /** Stops at a new result and says so, since that may have resolved one whose turn came earlier. */
    private boolean judgeEach() {
        boolean anyWaits = false;
        for (NotificationFacts facts :
                JudgeInTurn.sorted(open.values(), file, id -> !releasesOf(id).isEmpty())) {
            judge(facts);
            Judged made = judged.get(facts.id());
            if (file.waits(facts.id())) {
                anyWaits = true;
                continue;
            }
            open.remove(facts.id());
            if (anyWaits && made != null && made.outcome() == Outcome.ROUTED) {
                return true;
            }
        }
        return false;
    }

    private void judge(NotificationFacts facts) {
        long id = facts.id();
        Reading reading = arriving.get(id);
        Judge.Circumstances circumstances = new Judge.Circumstances(
                releasesOf(id),
                setting.mayLookUp.test(file.order().id())
                        && (reading == null || !reading.arrival().lookedUp()),
                setting.route.failures().inRouter(id),
                setting.now);
        if (reading != null && !judged.containsKey(id)) {
            dispatch(reading, circumstances);
            return;
        }
        // It has been through the route before, and goes there again only to be delivered.
        Decision decision = Judge.decide(facts, file, circumstances);
        if (decision instanceof Decision.NewResult) {
            dispatch(reading != null ? reading : readAgain(id).remembering(before.get(id)), circumstances);
        } else if (decision == Decision.Plain.PENDING) {
            if (reading == null) {
                leftWaiting.add(id);
            }
        } else if (reading != null || judged.containsKey(id) || hasChanged(facts, decision)) {
            record(facts, decision, null);
        }
    }

    private void dispatch(Reading reading, Judge.Circumstances circumstances) {
        DispatchRoute.Dispatched dispatched =
                setting.route.run((Reading.Read) reading, file, circumstances, setting.keys);
        StoredNotification stored = before.get(reading.facts().id());
        if (dispatched.decision() == Decision.Plain.PENDING) {
            toLookUp = true;
            if (stored != null && stored.isHeldAs(HoldReason.UNREGISTERED)) {
                // It stays in view until there is an answer.
                record(reading.facts(), new Decision.Held(requireNonNull(stored.hold())), null);
                return;
            }
        }
        record(reading.facts(), dispatched.decision(), dispatched.queued());
    }

    /** A waiting notification's payload is never removed, and this catalogue has read it before. */
    private Reading readAgain(long id) {
        return new ReadNotification(setting.files.payloads().find(List.of(id)).get(0), setting.files.catalog()).read();
    }

    private boolean hasChanged(NotificationFacts facts, Decision decision) {
        StoredNotification stored = requireNonNull(before.get(facts.id()));
        return stored.outcome() != decision.outcome()
                || !Objects.equals(stored.hold(), decision.hold())
                || !stored.releases().equals(Judge.standingReleases(facts, file, stored.releases()));
    }

    private void record(NotificationFacts facts, Decision made, Judged.@Nullable Queued queued) {
        Decision decision = Resends.dismissIfErased(facts, file, made);
        long id = facts.id();
        Reading reading = arriving.get(id);
        StoredNotification stored = before.get(id);
        List<Release> releases = NotificationLife.waits(decision.outcome()) && !(reading instanceof Reading.Unread)
                ? Judge.standingReleases(facts, file, releasesOf(id))
                : List.of();
        judged.remove(id);
        judged.put(
                id,
                new Judged(
                        facts,
                        reading != null
                                ? reading.eventType()
                                : requireNonNull(stored).eventType(),
                        file,
                        decision,
                        stored,
                        releases, queued, reading instanceof Reading.Unread unread ? unread : null));
        file.record(facts, decision);
    }

    private List<Release> releasesOf(long id) {
        StoredNotification stored = before.get(id);
        return stored == null ? List.of() : stored.releases();
    }
}
