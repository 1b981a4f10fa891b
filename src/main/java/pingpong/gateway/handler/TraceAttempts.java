package pingpong.gateway.handler;

import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.camel.util.ObjectHelper;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.settings.tracing.TraceSpan;
import pingpong.gateway.settings.tracing.Tracing;

/** Gives each attempt of one handler a span in the trace of its result's notification. */
record TraceAttempts(Tracing tracing, String handler) {
    TraceSpan start(Delivery delivery) {
        return tracing.start(Tracing.Step.DELIVER, delivery.traceparent())
                .with("handler", handler)
                .with("kind", delivery.headers().orderKind())
                .with("order_no", delivery.headers().orderNo())
                .with("event_id", delivery.headers().eventId())
                .with("attempt", delivery.attempt())
                .with("replay_count", delivery.replayCount());
    }

    static void end(TraceSpan span, @Nullable Throwable failure) {
        HttpOperationFailedException http =
                failure == null ? null : ObjectHelper.getException(HttpOperationFailedException.class, failure);
        span.with("http_status", http == null ? null : http.getStatusCode()).end(failure);
    }
}
