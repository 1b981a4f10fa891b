package pingpong.gateway.console.api;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;
import pingpong.gateway.handler.Replays.Period;

/** Queues many deliveries, and names them by when they were queued, so that any node can tell their progress. */
final class BulkQueueing {
    private final Clock clock;

    BulkQueueing(Clock clock) {
        this.clock = clock;
    }

    Bulk run(@Nullable String handler, boolean replayed, Arguments body, ToLongBiFunction<Period, Boolean> queue) {
        boolean dryRun = body.isTrue("dryRun");
        Instant began = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        long count = queue.applyAsLong(new Period(body.from(), body.to()), dryRun);
        String progress = UriComponentsBuilder.fromPath("/api/deliveries/progress")
                .queryParam("handler", Objects.requireNonNullElse(handler, ""))
                .queryParam("replayed", replayed)
                .queryParam("from", began)
                .queryParam("to", clock.instant().truncatedTo(ChronoUnit.MILLIS).plusMillis(1))
                .toUriString();
        return new Bulk(count, dryRun, began, dryRun ? null : progress);
    }
}
