package pingpong.gateway.dispatch;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static pingpong.gateway.dispatch.HoldReason.CONFLICT;
import static pingpong.gateway.dispatch.HoldReason.MISMATCH;
import static pingpong.gateway.dispatch.HoldReason.OUT_OF_ORDER;
import static pingpong.gateway.dispatch.HoldReason.UNCONFIRMED;
import static pingpong.gateway.dispatch.HoldReason.UNREGISTERED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.order.Difference;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Result;

/** Which outcome does this report get, given its order? Nothing else goes into the answer. */
final class Judge {
    private final Report report;
    private final Kind kind;
    private final OrderState order;
    private final Map<String, String> expected;

    /** The order's newest result: the last of those with the highest occurrence. */
    private final Optional<Result> latest;

    private Judge(Report report, OrderState order) {
        this.report = report;
        this.kind = report.kind();
        this.order = order;
        this.expected = requireNonNullElse(order.expected(), Map.of());
        this.latest = order.results().stream().max(comparing(Result::occurrence).thenComparing(Result::sequence));
    }

    /**
     * @param waived the checks that operators have released it from
     * @param mayLookUp whether an unregistered order can still be asked about
     */
    static Decision decide(Report report, OrderState order, Set<HoldReason> waived, boolean mayLookUp) {
        Judge judge = new Judge(report, order);
        return judge.oldNews().orElseGet(() -> judge.news(waived, mayLookUp));
    }

    private Optional<Decision> oldNews() {
        int age = latest.map(result -> result.occurrence().compareTo(report.occurrence()))
                .orElse(-1);
        if (kind.settings().interim().contains(report.status())) {
            return Optional.of(age < 0 ? Decision.INTERIM : Decision.STALE);
        }
        Optional<Result> same = order.results().stream()
                .filter(result -> result.is(report.status(), report.occurrence()))
                .findFirst();
        if (same.isPresent()) {
            return Optional.of(repeatOf(same.get()));
        }
        // An import says what was processed elsewhere, but not that every other result before it was.
        boolean superseded = latest.filter(result ->
                        result.source() != Source.IMPORT || result.status().equals(report.status()))
                .isPresent();
        return age > 0 && superseded ? Optional.of(Decision.STALE) : Optional.empty();
    }

    /** The key is used, so nothing can deliver it; but a repeat with other values is worth a person's look. */
    private Decision repeatOf(Result result) {
        List<Difference> withResult = Difference.between(kind, result.fields(), report.fields());
        List<Difference> withOrder = Difference.between(kind, expected, report.fields()).stream()
                .filter(difference -> !result.fields().containsKey(difference.field())
                        || withResult.stream().anyMatch(other -> other.field().equals(difference.field())))
                .toList();
        if (!withOrder.isEmpty()) {
            return Hold.over(MISMATCH, "It repeats the order's result, but differs from the order", withOrder, false);
        }
        return withResult.isEmpty()
                ? Decision.DUPLICATE
                : Hold.over(CONFLICT, "The order has this result with other values", withResult, false);
    }

    private Decision news(Set<HoldReason> waived, boolean mayLookUp) {
        boolean unasked = order.expected() == null && !order.cancelled() && mayLookUp;
        if (unasked && !waived.contains(UNREGISTERED)) {
            return Decision.LOOK_UP;
        }
        List<Difference> mismatches = mismatches();
        List<Hold> holds = Stream.of(unregistered(), mismatch(mismatches), sequence(), unconfirmed())
                .flatMap(Optional::stream)
                .toList();
        for (Hold hold : holds) {
            if (!waived.contains(hold.reason())) {
                return hold;
            }
        }
        List<String> matched = report.fields().keySet().stream()
                .filter(expected::containsKey)
                .filter(name ->
                        mismatches.stream().noneMatch(other -> other.field().equals(name)))
                .toList();
        return new Decision.NewResult(matched, !holds.isEmpty() || unasked);
    }

    private Optional<Hold> unregistered() {
        // Whatever the kind: cancelling must not deliver a result that the registration was holding back.
        if (order.cancelled()) {
            return Optional.of(Hold.releasable(UNREGISTERED, "The order's registration was cancelled"));
        }
        return order.expected() == null && kind.settings().unregistered() == KindSettings.Unregistered.HOLD
                ? Optional.of(Hold.releasable(UNREGISTERED, "The order is not registered"))
                : Optional.empty();
    }

    private List<Difference> mismatches() {
        List<Difference> differences = new ArrayList<>(Difference.between(kind, expected, report.fields()));
        kind.settings().fields().forEach((name, field) -> {
            if (field.isRequired(report.status(), report.source())
                    && !report.fields().containsKey(name)) {
                differences.add(new Difference(name, expected.get(name), null));
            }
        });
        return differences;
    }

    private static Optional<Hold> mismatch(List<Difference> differences) {
        return differences.isEmpty()
                ? Optional.empty()
                : Optional.of(Hold.over(MISMATCH, "It does not match the order", differences, true));
    }

    /** A higher occurrence starts these rules afresh. */
    private Optional<Hold> sequence() {
        String status = report.status();
        List<String> predecessors = kind.predecessors(status);
        Result earlier = latest.filter(result -> result.occurrence().compareTo(report.occurrence()) >= 0)
                .orElse(null);
        if (earlier != null && predecessors.contains(earlier.status())) {
            List<Difference> differences = Difference.between(kind, earlier.fields(), report.fields());
            return differences.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            Hold.over(CONFLICT, "It differs from the order's " + earlier.status(), differences, true));
        }
        if (earlier != null && !kind.mayLeadTo(earlier.status(), status)) {
            return Optional.of(Hold.releasable(CONFLICT, status + " may not follow the order's " + earlier.status()));
        }
        return predecessors.isEmpty()
                ? Optional.empty()
                : Optional.of(Hold.releasable(
                        OUT_OF_ORDER,
                        status + " may only follow " + String.join(" or ", predecessors) + ", which has not come"));
    }

    /** The answer that agrees is itself delivered, so nothing that a forger added to the push ever is. */
    private Optional<Hold> unconfirmed() {
        return kind.settings().confirm() == KindSettings.Confirm.QUERY && report.source() == Source.PUSH
                ? Optional.of(Hold.releasable(UNCONFIRMED, "No query to PingPong has agreed with it yet"))
                : Optional.empty();
    }
}
