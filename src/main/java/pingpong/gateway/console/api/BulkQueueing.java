package pingpong.gateway.console.api;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.internal.TimeRange;
import pingpong.gateway.handler.internal.BulkRequest;
import pingpong.gateway.handler.internal.Queued;

/** Queues many deliveries, and names them by when they were queued, so that any node can tell their progress. */
final class BulkQueueing {
    /**
     * What was queued, or in a dry run would be.
     *
     * @param outOfOrder see {@link Queued}
     * @param asOf when they were chosen; given as "to" after a dry run, it keeps later arrivals out
     * @param progress where to ask how many of them are still pending
     */
    record Answer(
            long count,
            long outOfOrder,
            boolean dryRun,
            Instant asOf,
            @Nullable String progress) {}

    private final Clock clock;

    BulkQueueing(Clock clock) {
        this.clock = clock;
    }

    Answer run(
            @Nullable String handler,
            boolean replayed,
            Arguments body,
            Attribution by,
            Function<BulkRequest, Queued> queue) {
        boolean dryRun = body.isTrue("dryRun");
        Instant began = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Queued queued = queue.apply(
                new BulkRequest(new TimeRange(body.from(), body.to()), body.isTrue("outOfOrder"), dryRun, by));
        String progress = UriComponentsBuilder.fromPath("/api/deliveries/progress")
                .queryParam("handler", Objects.requireNonNullElse(handler, ""))
                .queryParam("replayed", replayed)
                .queryParam("from", began)
                .queryParam("to", clock.instant().truncatedTo(ChronoUnit.MILLIS).plusMillis(1))
                .toUriString();
        return new Answer(queued.count(), queued.outOfOrder(), dryRun, began, dryRun ? null : progress);
    }
}
