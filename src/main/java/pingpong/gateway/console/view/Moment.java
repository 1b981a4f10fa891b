package pingpong.gateway.console.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.console.view.AuditList.Action;
import pingpong.gateway.console.view.DeliveryList.FailedAttempt;

/**
 * One line of an order's timeline.
 *
 * @param id of the notification, delivery or action; a result's event id
 * @param state what came of it
 */
public record Moment(
        Instant at,
        Type type,
        @Nullable String id,
        @Nullable String state,
        String summary,
        @Nullable String detail) {

    public enum Type {
        REGISTRATION,
        OVERDUE,
        ACTION,
        QUERY,
        NOTIFICATION,
        RESULT,
        FAILED_ATTEMPT,
        DELIVERY
    }

    static Stream<Moment> of(OrderView order) {
        return Stream.concat(
                Stream.ofNullable(order.registeredAt())
                        .map(at -> new Moment(at, Type.REGISTRATION, null, null, "Registered", null)),
                Stream.ofNullable(order.overdueAt())
                        .map(at -> new Moment(at, Type.OVERDUE, null, "OVERDUE", "No result came in time", null)));
    }

    static Moment of(Action action) {
        return new Moment(
                action.at(),
                Type.ACTION,
                action.id(),
                null,
                action.actor() + ": " + action.action() + " " + action.subject(),
                action.reason());
    }

    static Moment of(QueryView query) {
        String summary = query.times() == 1
                ? "Asked PingPong"
                : "Asked PingPong " + query.times() + " times, until "
                        + query.lastAt().truncatedTo(ChronoUnit.SECONDS);
        return new Moment(query.firstAt(), Type.QUERY, null, query.outcome(), summary, query.detail());
    }

    static Moment of(NotificationView notification) {
        return new Moment(
                notification.receivedAt(),
                Type.NOTIFICATION,
                notification.id(),
                notification.outcome(),
                (notification.source().equals("QUERY") ? "PingPong answered " : "PingPong pushed ")
                        + requireNonNullElse(notification.status(), "something unreadable"),
                joined(
                        ": ",
                        notification.waived().isEmpty() ? null : "Waived " + String.join(", ", notification.waived()),
                        notification.reason(),
                        notification.detail()));
    }

    static Moment of(ResultView result) {
        String failReason = result.failReason();
        return new Moment(
                result.createdAt(),
                Type.RESULT,
                result.eventId(),
                result.source().equals("IMPORT") ? "IMPORTED" : result.released() ? "RELEASED" : null,
                "Result " + result.sequence() + ": " + result.status(),
                joined(
                        "\n",
                        failReason == null || failReason.isEmpty() ? null : "fail_reason: " + failReason,
                        "eventId: " + result.eventId()));
    }

    static Moment of(FailedAttempt failure) {
        return new Moment(
                failure.at(),
                Type.FAILED_ATTEMPT,
                failure.deliveryId(),
                "FAILED",
                "Attempt " + failure.attempt() + " at " + failure.handler(),
                failure.error());
    }

    static Moment of(DeliveryView delivery) {
        return new Moment(
                requireNonNullElse(delivery.finishedAt(), delivery.createdAt()),
                Type.DELIVERY,
                delivery.id(),
                delivery.state(),
                "Result " + delivery.sequence() + " to " + delivery.handler(),
                delivery.replayCount() == 0 ? null : "Replays: " + delivery.replayCount());
    }

    private static @Nullable String joined(String between, @Nullable String... parts) {
        String text = Stream.of(parts).filter(Objects::nonNull).collect(joining(between));
        return text.isEmpty() ? null : text;
    }
}
