package pingpong.gateway.console.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Function;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.handler.BulkQueued;
import pingpong.gateway.handler.BulkRequest;

/** The call and the answer that a bulk replay and a backfill share. */
final class BulkQueueing {
    /**
     * What was queued, or in a dry run would be.
     *
     * @param outOfOrder how many of the selection would follow a newer result of their order
     */
    record BulkOfDeliveries(@JsonUnwrapped Bulk action, long outOfOrder) {}

    private BulkQueueing() {}

    static BulkOfDeliveries run(HttpServletRequest request, Arguments body, Function<BulkRequest, BulkQueued> queue) {
        BulkQueued queued = queue.apply(new BulkRequest(
                new TimeRange(body.from(), body.to()),
                body.isTrue("outOfOrder"),
                body.isTrue("dryRun"),
                Times.parse("asOf", body.text("asOf")),
                Bodies.attribution(request, body)));
        return new BulkOfDeliveries(
                Bulk.of(queued.count(), queued.asOf(), queued.id(), "/api/deliveries"), queued.outOfOrder());
    }
}
