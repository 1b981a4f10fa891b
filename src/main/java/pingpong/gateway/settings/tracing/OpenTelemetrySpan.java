package pingpong.gateway.settings.tracing;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

record OpenTelemetrySpan(Span span) implements TraceSpan {
    static final String HEADER = "traceparent";

    @Override
    public @Nullable String traceparent() {
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), headers, (unused, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    @Override
    public Map<String, String> ids() {
        SpanContext ids = span.getSpanContext();
        return ids.isValid() ? Map.of("traceId", ids.getTraceId(), "spanId", ids.getSpanId()) : Map.of();
    }

    @Override
    public TraceSpan with(String name, @Nullable Object value) {
        if (value != null && span.isRecording()) {
            span.setAttribute("gateway." + name, value.toString());
        }
        return this;
    }

    @Override
    public void around(Runnable work) {
        Context.root().with(span).wrap(work).run();
    }

    @Override
    public void end(@Nullable Throwable failure) {
        if (failure != null) {
            span.setStatus(StatusCode.ERROR);
            span.setAttribute(
                    "error.type",
                    NestedExceptionUtils.getMostSpecificCause(failure)
                            .getClass()
                            .getName());
        }
        span.end(Instant.now());
    }
}
