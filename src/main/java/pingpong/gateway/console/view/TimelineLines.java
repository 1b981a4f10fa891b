package pingpong.gateway.console.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static pingpong.gateway.text.internal.Wording.forCaller;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.console.view.AuditList.Action;
import pingpong.gateway.console.view.DeliveryList.FailedAttempt;
import pingpong.gateway.console.view.DeliveryList.PastEnding;
import pingpong.gateway.order.internal.OrderEvent;

/** Says each thing that happened to an order as a line of its timeline, in the caller's language. */
final class TimelineLines {
    private TimelineLines() {}

    /** A node of schema V1 keeps no history, so the order's own row has to stand in for its registration. */
    static Stream<Moment> of(OrderView order, List<PastEvent> history) {
        boolean inHistory = history.stream()
                .anyMatch(event -> event.type() == OrderEvent.Type.REGISTERED
                        && !event.at().isBefore(requireNonNullElse(order.registeredAt(), event.at())));
        return Stream.of(
                        Stream.ofNullable(inHistory ? null : order.registeredAt())
                                .map(at -> new Moment(
                                        at, Moment.Type.REGISTRATION, null, null, forCaller("Registered"), null)),
                        history.stream().map(TimelineLines::of),
                        Stream.ofNullable(order.overdueAt()).map(TimelineLines::overdue))
                .flatMap(lines -> lines);
    }

    private static Moment of(PastEvent event) {
        return switch (event.type()) {
            case REGISTERED ->
                registration(
                        event,
                        null,
                        "Registered"
                                + switch (OrderEvent.Via.valueOf(requireNonNull(event.label()))) {
                                    case API -> " by " + event.actor();
                                    case IMPORT -> " in an import by " + event.actor();
                                    case ROUTE -> " by a route";
                                    case LOOKUP -> " by direct:lookup-order";
                                });
            case AMENDED -> registration(event, "AMENDED", "Amended by " + event.actor());
            case REFERENCES_CHANGED -> registration(event, "AMENDED", "References changed by " + event.actor());
            case CANCELLED -> registration(event, "CANCELLED", "Cancelled by " + event.actor());
            case IMPORTED ->
                registration(event, "IMPORTED", event.actor() + " gave " + event.label() + " as already processed");
            case IMPORT_WITHDRAWN ->
                registration(event, "WITHDRAWN", event.actor() + " withdrew the imported " + event.label());
            case OVERDUE -> overdue(event.at());
            case HOLD_ENDED ->
                new Moment(
                        event.at(),
                        Moment.Type.HOLD,
                        event.notificationId(),
                        "ENDED",
                        forCaller("It had been held as " + event.label()),
                        worded(event.detail()));
            case RELEASE_LAPSED ->
                new Moment(
                        event.at(),
                        Moment.Type.HOLD,
                        event.notificationId(),
                        "LAPSED",
                        forCaller("The release of " + event.label()
                                + " lapsed, since the order changed before it took effect"),
                        null);
        };
    }

    private static Moment registration(PastEvent event, @Nullable String state, String summary) {
        return new Moment(
                event.at(), Moment.Type.REGISTRATION, null, state, forCaller(summary), event.describeFields());
    }

    private static Moment overdue(Instant at) {
        return new Moment(at, Moment.Type.OVERDUE, null, "OVERDUE", forCaller("No result came in time"), null);
    }

    static Moment of(PastEnding ending) {
        return new Moment(
                ending.at(),
                Moment.Type.DELIVERY,
                ending.deliveryId(),
                ending.state(),
                forCaller("Result " + ending.sequence() + " to " + ending.handler()),
                forCaller("The state of this delivery has changed since"));
    }

    static Moment of(Action action) {
        return new Moment(
                action.at(),
                Moment.Type.ACTION,
                action.id(),
                null,
                action.actor() + ": " + forCaller(action.action()) + " " + action.description(),
                action.reason());
    }

    /** A run of equal answers has a line at each end, so that the latest query always shows. */
    static Stream<Moment> of(QueryView query) {
        Moment first = query(query, query.firstAt(), "Asked PingPong");
        return switch (query.times()) {
            case 1 -> Stream.of(first);
            case 2 -> Stream.of(first, query(query, query.lastAt(), "Asked PingPong again, with the same outcome"));
            default ->
                Stream.of(
                        first,
                        query(
                                query,
                                query.lastAt(),
                                "Asked PingPong " + (query.times() - 1)
                                        + " more times until this time, with the same outcome"));
        };
    }

    private static Moment query(QueryView query, Instant at, String summary) {
        return new Moment(at, Moment.Type.QUERY, null, query.outcome(), forCaller(summary), worded(query.detail()));
    }

    static Moment of(NotificationView notification) {
        return new Moment(
                notification.receivedAt(),
                Moment.Type.NOTIFICATION,
                notification.id(),
                notification.outcome(),
                forCaller((notification.source().equals("QUERY") ? "PingPong answered " : "PingPong pushed ")
                        + requireNonNullElse(notification.status(), "something unreadable")),
                joined(
                        ": ",
                        notification.waived().isEmpty()
                                ? null
                                : forCaller("Waived " + String.join("; ", notification.waived())),
                        worded(notification.reason()),
                        worded(notification.detail())));
    }

    static Moment of(ResultView result) {
        String failReason = result.failReason();
        return new Moment(
                result.createdAt(),
                Moment.Type.RESULT,
                result.eventId(),
                result.source().equals("IMPORT") ? "IMPORTED" : result.released() ? "RELEASED" : null,
                forCaller("Result " + result.sequence() + ": " + result.status()),
                joined(
                        "\n",
                        failReason == null || failReason.isEmpty() ? null : "fail_reason: " + failReason,
                        "eventId: " + result.eventId()));
    }

    static Moment of(FailedAttempt failure) {
        return new Moment(
                failure.at(),
                Moment.Type.FAILED_ATTEMPT,
                failure.deliveryId(),
                "FAILED",
                forCaller("Attempt " + failure.attempt() + " at " + failure.handler()),
                forCaller(failure.error()));
    }

    static Moment of(DeliveryView delivery) {
        return new Moment(
                requireNonNullElse(delivery.finishedAt(), delivery.createdAt()),
                Moment.Type.DELIVERY,
                delivery.id(),
                delivery.state(),
                forCaller("Result " + delivery.sequence() + " to " + delivery.handler()),
                delivery.replayCount() == 0 ? null : forCaller("Replays: " + delivery.replayCount()));
    }

    private static @Nullable String joined(String between, @Nullable String... parts) {
        String text = Stream.of(parts).filter(Objects::nonNull).collect(joining(between));
        return text.isEmpty() ? null : text;
    }

    private static @Nullable String worded(@Nullable String english) {
        return english == null ? null : forCaller(english);
    }
}
