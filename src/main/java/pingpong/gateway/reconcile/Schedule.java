package pingpong.gateway.reconcile;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.reconcile.client.QueryOutcome;
import pingpong.gateway.settings.worker.BackOff;

/** Decides when an order is next asked about. Each wait is as long as the order has waited so far, within bounds. */
record Schedule(Duration firstAfter, ReconcileSettings settings) {

    /**
     * What an order still waits for, each with the time since when.
     *
     * @param placedAt set if it is registered and has no result
     * @param unconfirmedSince set if one of its pushes waits for a query to agree
     * @param failingSince set if its latest queries were not answered
     */
    record Waiting(
            @Nullable Instant placedAt,
            @Nullable Instant unconfirmedSince,
            @Nullable Instant failingSince) {}

    Optional<Instant> next(QueryOutcome outcome, Waiting waiting, Instant now) {
        if (outcome == QueryOutcome.RATE_LIMITED) {
            // The pause holds for all orders; this one only goes to the back of the queue.
            return Optional.of(now);
        }
        return Stream.of(
                        after(waiting.placedAt, firstAfter, now),
                        after(waiting.unconfirmedSince, Duration.ZERO, now),
                        after(waiting.failingSince, Duration.ZERO, now))
                .flatMap(Optional::stream)
                .min(Instant::compareTo);
    }

    private Optional<Instant> after(@Nullable Instant since, Duration notBefore, Instant now) {
        if (since == null || !now.isBefore(since.plus(settings.overdueAfter()))) {
            return Optional.empty();
        }
        BackOff backOff = new BackOff(settings.shortestInterval(), settings.longestInterval());
        Instant first = since.plus(notBefore);
        Instant next = now.isBefore(first)
                ? later(first, now.plus(backOff.first()))
                : now.plus(backOff.afterWaiting(Duration.between(since, now)));
        return Optional.of(earlier(next, since.plus(settings.overdueAfter())));
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
