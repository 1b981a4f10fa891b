package pingpong.gateway.dispatch.holds;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.DryRuns;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.problem.Problem;

/** Acts on the counted notifications, oldest order first. Those of one order are taken together, under its lock. */
record ApplyBulkAction(
        CountHolds counter, DryRuns dryRuns, BulkRuns runs, ApplyHoldAction single, RequestApproval asking)
        implements BulkHoldActions {
    @Override
    public Taken dryRun(Choice choice, Attribution by) {
        HoldCount count = counter.count(requireOneReason(choice));
        dryRuns.add(subject(choice, by), count.asOf(), count.json());
        return new Taken(
                count.counted().size(),
                count.counted().stream()
                        .filter(HoldCount.Counted::needsApproval)
                        .count(),
                count.asOf(),
                count.leftOut(),
                null);
    }

    @Override
    public Taken run(Choice choice, @Nullable Instant asOf, Attribution by) {
        // Or a release that is sent twice would also take what has arrived since.
        DryRuns.Reuse reuse = choice.verb() == HoldActions.Verb.RELEASE ? DryRuns.Reuse.ALWAYS : DryRuns.Reuse.IF_NAMED;
        Optional<HoldCount> dryRun =
                dryRuns.take(subject(requireOneReason(choice), by), asOf, reuse).map(HoldCount::of);
        if (dryRun.isEmpty() && asOf != null) {
            throw Problem.conflict(DispatchMessages.HOLD_DRY_RUN_GONE.with());
        }
        HoldCount count = dryRun.orElseGet(() -> counter.count(choice));
        ApplyToOrder action = new ApplyToOrder(single, asking, choice, dryRun.isPresent(), by);
        List<LeftOut> changed = new ArrayList<>();
        long awaitingApproval = 0;
        // One that names no order stands by itself.
        for (List<HoldCount.Counted> ofOneOrder : count.counted().stream()
                .collect(groupingBy(one -> requireNonNullElse(one.orderId(), -one.id()), LinkedHashMap::new, toList()))
                .values()) {
            ApplyToOrder.Done done = single.pool().inTransaction(() -> action.ifUnchanged(ofOneOrder));
            changed.addAll(done.leftOut());
            awaitingApproval += done.awaitingApproval();
        }
        Set<String> notTaken = changed.stream().map(LeftOut::id).collect(Collectors.toSet());
        List<Long> taken = count.counted().stream()
                .map(HoldCount.Counted::id)
                .filter(id -> !notTaken.contains(id.toString()))
                .toList();
        return new Taken(
                taken.size(),
                awaitingApproval,
                count.asOf(),
                Stream.concat(count.leftOut().stream(), changed.stream()).toList(),
                runs.add(taken));
    }

    private static DryRuns.Subject subject(Choice choice, Attribution by) {
        return new DryRuns.Subject(
                choice.verb() + " " + (choice.outcome() == Outcome.HELD ? choice.heldAs() : choice.outcome()) + " "
                        + choice.received().from() + " " + requireNonNullElse(choice.eventType(), ""),
                choice.received().to(),
                by.actor());
    }

    private static Choice requireOneReason(Choice choice) {
        if (choice.heldAs() == null && choice.verb() != HoldActions.Verb.RETRY) {
            throw Problem.invalid(DispatchMessages.ONE_REASON_NEEDED.with());
        }
        if (choice.heldAs() != null && choice.outcome() != Outcome.HELD) {
            throw Problem.invalid(DispatchMessages.REASON_ONLY_WHEN_HELD.with());
        }
        return choice;
    }
}
