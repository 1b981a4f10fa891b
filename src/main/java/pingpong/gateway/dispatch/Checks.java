package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.joining;
import static pingpong.gateway.dispatch.HoldReason.CONFLICT;
import static pingpong.gateway.dispatch.HoldReason.MISMATCH;
import static pingpong.gateway.dispatch.HoldReason.OUT_OF_ORDER;
import static pingpong.gateway.dispatch.HoldReason.UNCONFIRMED;
import static pingpong.gateway.dispatch.HoldReason.UNREGISTERED;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.dispatch.internal.Dispute;
import pingpong.gateway.order.Difference;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Result;
import pingpong.gateway.text.Text;

/** The checks that a new result must pass, or be released from, before it is delivered. */
record Checks(NotificationFacts notification, String status, BigDecimal occurrence, OrderFile file) {
    /** Also the hold that is shown while a look-up fails. */
    static final Hold NOT_REGISTERED = Hold.releasable(UNREGISTERED, "", "The order is not registered");

    private static final String CANCELLED = "cancelled";

    /** In the order in which an operator is shown them. */
    List<Hold> failed() {
        return Stream.concat(failedForGood(), contradicted().stream()).toList();
    }

    boolean anyFailsForGood() {
        return failedForGood().findAny().isPresent();
    }

    /** Those that still fail if the order has more notifications. A contradiction may end with PingPong's answer. */
    private Stream<Hold> failedForGood() {
        return Stream.of(unregistered(), mismatch(), datedAhead(), sequence(), unconfirmed())
                .flatMap(Optional::stream);
    }

    private Kind kind() {
        return file.kind();
    }

    private Optional<Hold> unregistered() {
        OrderState order = file.order();
        return order.expected() == null
                        && !order.cancelled()
                        && kind().settings().unregistered() == KindSettings.Unregistered.HOLD
                ? Optional.of(NOT_REGISTERED)
                : Optional.empty();
    }

    /** Whatever the kind, cancelling neither delivers a result nor hides how it differs. */
    private Optional<Hold> mismatch() {
        boolean cancelled = file.order().cancelled();
        Map<String, Difference> differences = new LinkedHashMap<>();
        StringBuilder detail = new StringBuilder(
                cancelled
                        ? "The order was cancelled, and it does not match what was registered"
                        : "It does not match the order");
        Map<String, String> registered = OrderFile.registered(file.order());
        Map<String, String> carried = notification.fields();

        Difference.between(kind(), registered, carried)
                .forEach(difference -> differences.put(difference.field(), difference));
        kind().settings().fields().forEach((name, field) -> {
            if (field.isRequired(status, notification.source()) && !carried.containsKey(name)) {
                differences.put(name, new Difference(name, registered.get(name), null));
            }
        });
        registered.forEach((name, value) -> {
            if (!kind().settings().fields().containsKey(name)) {
                differences.put(name, new Difference(name, value, null));
                detail.append(". The catalogue has no field ")
                        .append(name)
                        .append(", so its registered value cannot be checked");
            }
        });
        for (Dispute dispute : file.disputes().notSettledBy(notification)) {
            String value = carried.get(dispute.field());
            if (differences.putIfAbsent(dispute.field(), new Difference(dispute.field(), dispute.expected(), value))
                    == null) {
                detail.append(
                        value == null
                                ? ". Another notification gave %s as %s, and this one does not carry it"
                                        .formatted(dispute.field(), Text.line(dispute.received(), 100))
                                : ". The order's %s was changed to this value after it had arrived, without the role operate or without approval"
                                        .formatted(dispute.field()));
            }
        }

        if (!differences.isEmpty()) {
            return Optional.of(Hold.over(
                    MISMATCH, cancelled ? CANCELLED : "", detail.toString(), List.copyOf(differences.values()), true));
        }
        return cancelled
                ? Optional.of(Hold.releasable(UNREGISTERED, CANCELLED, "The order's registration was cancelled"))
                : Optional.empty();
    }

    private Optional<Hold> datedAhead() {
        return OrderResults.isAfter(
                        kind(),
                        occurrence,
                        notification.receivedAt().plus(kind().settings().maxAhead()))
                ? Optional.of(
                        Hold.releasable(
                                CONFLICT,
                                "dated ahead",
                                "It is dated later than it arrived. Once delivered, it would make true results look older than it"))
                : Optional.empty();
    }

    private Optional<Hold> sequence() {
        List<String> predecessors = kind().predecessors(status);
        Result earlier = OrderResults.before(kind(), file.order(), notification).orElse(null);
        if (earlier != null
                && earlier.occurrence().compareTo(occurrence) > 0
                && OrderResults.isDatedAhead(kind(), earlier, Duration.ZERO)) {
            return Optional.of(Hold.releasable(
                    CONFLICT,
                    "behind",
                    "It looks older than the order's " + earlier.status()
                            + ", but that result was dated in the future"));
        }
        if (earlier != null && predecessors.contains(earlier.status())) {
            List<Difference> differences = Difference.between(kind(), earlier.fields(), notification.fields());
            return differences.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Hold.over(
                            CONFLICT, "", "It differs from the order's " + earlier.status(), differences, true));
        }
        if (earlier != null && !kind().mayLeadTo(earlier.status(), status)) {
            return Optional.of(
                    Hold.releasable(CONFLICT, "", status + " may not follow the order's " + earlier.status()));
        }
        return predecessors.isEmpty()
                ? Optional.empty()
                : Optional.of(Hold.releasable(
                        OUT_OF_ORDER,
                        "",
                        status + " may only follow " + String.join(" or ", predecessors) + ", which has not come"));
    }

    /** The answer that agrees is itself delivered, so nothing that a forger added to the push ever is. */
    private Optional<Hold> unconfirmed() {
        return kind().settings().confirm() == KindSettings.Confirm.QUERY && notification.source() == Source.PUSH
                ? Optional.of(Hold.releasable(UNCONFIRMED, "", "No query to PingPong has agreed with it yet"))
                : Optional.empty();
    }

    /** Of two signed pushes that contradict each other, either may be the forged one. PingPong's own answer decides. */
    private Optional<Hold> contradicted() {
        if (notification.source() != Source.PUSH) {
            return Optional.empty();
        }
        String answered = file.lastAnswerAbout(status, occurrence).orElse(null);
        if (status.equals(answered)) {
            return Optional.empty();
        }
        if (answered != null) {
            return Optional.of(Hold.releasable(
                    CONFLICT, "answered " + answered, "It says " + status + ", but PingPong has answered " + answered));
        }
        String rivals = file.pushedStatuses(occurrence).stream()
                .filter(other -> file.speaksAgainst(other, status))
                .collect(joining(" or "));
        return rivals.isEmpty()
                ? Optional.empty()
                : Optional.of(Hold.releasable(
                        CONFLICT,
                        "pushed " + rivals,
                        "It says " + status + ", but another signed push says " + rivals));
    }
}
