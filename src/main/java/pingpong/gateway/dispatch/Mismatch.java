package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.Money;
import pingpong.gateway.dispatch.internal.Dispute;
import pingpong.gateway.order.Difference;
import pingpong.gateway.text.Text;

/** Compares a new result with the registration. Whatever the kind, cancelling neither delivers it nor hides how it differs. */
final class Mismatch {
    private static final String CANCELLED = "cancelled";
    private static final int LONGEST_NAMES = 700;

    private final NotificationFacts notification;
    private final String status;
    private final OrderFile file;
    private final Kind kind;
    private final Map<String, String> registered;
    private final Map<String, String> carried;
    private final Map<String, Difference> differences = new LinkedHashMap<>();
    private final StringBuilder reasons = new StringBuilder();

    private Mismatch(NotificationFacts notification, OrderFile file) {
        this.notification = notification;
        this.status = requireNonNull(notification.status());
        this.file = file;
        this.kind = file.kind();
        this.registered = OrderFile.registered(file.order());
        this.carried = notification.fields();
    }

    static Optional<Hold> of(NotificationFacts notification, OrderFile file) {
        return new Mismatch(notification, file).hold();
    }

    /** Names and no values, since it tells a person which path to correct. */
    static String whatItCarries(NotificationFacts push, Kind kind, List<String> lacking) {
        return ". The push lacks " + String.join(", ", lacking) + ". It carries "
                + Text.line(String.join(", ", push.msg().byPath().keySet()), LONGEST_NAMES)
                + ". In gateway.kinds." + kind.name()
                + ".fields, correct the field's path, or set optional to true if PingPong does not send it";
    }

    private Optional<Hold> hold() {
        Difference.between(kind, registered, carried)
                .forEach(difference -> differences.put(difference.field(), difference));
        requiredFields();
        fieldsOutsideTheCatalogue();
        if (!kind.isFailure(status)) {
            moneyOfTheOrder();
            moneyInAnUnreadPush();
        }
        disputedFields();
        boolean cancelled = file.order().cancelled();
        if (differences.isEmpty()) {
            return cancelled
                    ? Optional.of(Hold.releasable(
                            HoldReason.UNREGISTERED, CANCELLED, "The order's registration was cancelled"))
                    : Optional.empty();
        }
        String detail = cancelled
                ? "The order was cancelled, and it does not match what was registered"
                : "It does not match the order";
        return Optional.of(Hold.over(
                HoldReason.MISMATCH,
                cancelled ? CANCELLED : "",
                detail + reasons,
                List.copyOf(differences.values()),
                true));
    }

    private void requiredFields() {
        List<String> money = notification.moneyLacking(kind, registered);
        kind.settings().fields().forEach((name, field) -> {
            if (money.contains(name)
                    || (field.isRequired(status, notification.source()) && !carried.containsKey(name))) {
                add(name);
            }
        });
        if (!money.isEmpty()) {
            reasons.append(whatItCarries(notification, kind, money));
        }
    }

    private void fieldsOutsideTheCatalogue() {
        for (String name : registered.keySet()) {
            if (!kind.settings().fields().containsKey(name) && add(name)) {
                reasons.append(". The catalogue has no field " + name + ", so its registered value cannot be checked");
            }
        }
    }

    /** It was registered as already processed, or while the kind did not need them. */
    private void moneyOfTheOrder() {
        Money money = kind.money();
        List<String> lacking = Stream.concat(
                        money.amountsLackingIn(registered).stream(), money.currenciesLackingIn(registered).stream())
                .toList();
        if (file.order().expected() != null && !lacking.isEmpty()) {
            lacking.forEach(this::add);
            reasons.append(
                    ". The order is registered without " + String.join(", ", lacking) + ", and so cannot vouch for it");
        }
    }

    private void moneyInAnUnreadPush() {
        Long unread = file.context().mentionedBy();
        List<String> lacking = kind.money().notCarried(registered, carried);
        if (unread != null && !lacking.isEmpty()) {
            lacking.forEach(this::add);
            reasons.append(
                    ". Notification " + unread + " names this order but cannot be read, and may give another amount");
        }
    }

    private void disputedFields() {
        for (Dispute dispute : file.disputes().notSettledBy(notification)) {
            String name = dispute.field();
            if (differences.putIfAbsent(name, new Difference(name, dispute.expected(), carried.get(name))) == null) {
                reasons.append(why(dispute));
            }
        }
    }

    private String why(Dispute dispute) {
        String name = dispute.field();
        String received = dispute.received();
        if (carried.containsKey(name)) {
            return ". The order's %s was changed to this value after it had arrived, without the role operate or without approval"
                    .formatted(name);
        }
        if (received == null) {
            return ". A push lacked %s, and this one does not carry it either".formatted(name);
        }
        return notification.readBefore().containsKey(name)
                ? ". An earlier catalogue read in it that %s is %s, and this one does not read it"
                        .formatted(name, Text.line(received, 100))
                : ". Another notification gave %s as %s, and this one does not carry it"
                        .formatted(name, Text.line(received, 100));
    }

    private boolean add(String name) {
        return differences.putIfAbsent(name, new Difference(name, registered.get(name), carried.get(name))) == null;
    }
}
