package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.dispatch.internal.BulkHoldActions;
import pingpong.gateway.dispatch.internal.HoldActions;
import pingpong.gateway.order.internal.ApprovalNeeded;
import pingpong.gateway.problem.Problem;

/** Acts on the counted notifications, oldest order first. Those of one order are taken together, under its lock. */
record ApplyBulkAction(
        CountHolds counter, DryRuns dryRuns, BulkRuns runs, ApplyHoldAction single, RequestApproval asking)
        implements BulkHoldActions {
    @Override
    public Taken dryRun(Choice choice, Attribution by) {
        DryRuns.Count count = counter.count(requireOneReason(choice));
        dryRuns.add(choice, by, count);
        return new Taken(
                count.counted().size(),
                count.counted().stream().filter(DryRuns.Counted::needsApproval).count(),
                count.asOf(),
                count.leftOut(),
                null);
    }

    @Override
    public Taken run(Choice choice, @Nullable Instant asOf, Attribution by) {
        Optional<DryRuns.Count> dryRun = dryRuns.take(requireOneReason(choice), asOf, by);
        if (dryRun.isEmpty() && asOf != null) {
            throw Problem.conflict(
                    "That dry run is over a day old, or had other filters. Nothing was done; count again");
        }
        DryRuns.Count count = dryRun.orElseGet(() -> counter.count(choice));
        List<LeftOut> changed = new ArrayList<>();
        List<Long> requests = new ArrayList<>();
        // One that names no order stands by itself.
        count.counted().stream()
                .collect(groupingBy(one -> requireNonNullElse(one.orderId(), -one.id()), LinkedHashMap::new, toList()))
                .values()
                .forEach(ofOneOrder -> changed.addAll(
                        single.pool().inTransaction(() -> applyIfUnchanged(choice.verb(), ofOneOrder, by, requests))));
        Set<String> notTaken = changed.stream().map(LeftOut::id).collect(Collectors.toSet());
        List<Long> taken = count.counted().stream()
                .map(DryRuns.Counted::id)
                .filter(id -> !notTaken.contains(id.toString()))
                .toList();
        return new Taken(
                taken.size(),
                requests.size(),
                count.asOf(),
                Stream.concat(count.leftOut().stream(), changed.stream()).toList(),
                runs.add(taken));
    }

    private List<LeftOut> applyIfUnchanged(
            HoldActions.Verb verb, List<DryRuns.Counted> counted, Attribution by, List<Long> requests) {
        OrderFiles.Loaded order = single.lockOrder(counted.get(0).orderId());
        OrderFile file = order == null ? null : order.file();
        Map<Long, StoredNotification> present = single.files()
                .notifications()
                .lock(counted.stream().map(DryRuns.Counted::id).toList());
        boolean disagree = verb == HoldActions.Verb.RELEASE && file != null && file.holdsDisagree();
        List<LeftOut> leftOut = new ArrayList<>();
        for (DryRuns.Counted one : counted) {
            StoredNotification stored = requireNonNull(present.get(one.id()));
            if (disagree || !isUnchanged(verb, one, stored, file)) {
                leftOut.add(CountHolds.leftOut(one.id(), file, disagree ? Cause.HOLDS_DISAGREE : Cause.CHANGED));
            } else {
                try {
                    single.applyLocked(verb, stored, file, by);
                } catch (ApprovalNeeded needed) {
                    requests.add(asking.of(needed.request(), requireNonNull(order)));
                }
            }
        }
        return leftOut;
    }

    private static boolean isUnchanged(
            HoldActions.Verb verb, DryRuns.Counted counted, StoredNotification stored, @Nullable OrderFile file) {
        Hold hold = stored.hold();
        return stored.outcome() == Outcome.HELD
                && hold != null
                && hold.key().equals(counted.holdKey())
                && (hold.releasable() || verb != HoldActions.Verb.RELEASE)
                && Objects.equals(stored.orderId(), counted.orderId())
                && (file == null || file.version().equals(counted.version()));
    }

    private static Choice requireOneReason(Choice choice) {
        if (choice.heldAs() == null && choice.verb() != HoldActions.Verb.RETRY) {
            throw Problem.invalid("Choose one reason for holding (heldAs): each calls for a decision of its own");
        }
        return choice;
    }
}
