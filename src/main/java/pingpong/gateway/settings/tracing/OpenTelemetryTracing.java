package pingpong.gateway.settings.tracing;

import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

final class OpenTelemetryTracing implements Tracing {
    private final Tracer tracer;

    OpenTelemetryTracing(OpenTelemetry telemetry) {
        this.tracer = telemetry.getTracer("pingpong-gateway");
    }

    @Override
    public TraceSpan start(Step step, @Nullable String parent, long since) {
        return new OpenTelemetrySpan(tracer.spanBuilder(step.name().toLowerCase(Locale.ROOT))
                .setSpanKind(
                        switch (step) {
                            case RECEIVE -> SpanKind.SERVER;
                            case STORE -> SpanKind.PRODUCER;
                            case JUDGE, DELIVER -> SpanKind.CONSUMER;
                        })
                .setParent(W3CTraceContextPropagator.getInstance().extract(Context.root(), parent, OneHeader.READER))
                .setStartTimestamp(Instant.now().minusNanos(System.nanoTime() - since))
                .startSpan());
    }

    private enum OneHeader implements TextMapGetter<String> {
        READER;

        @Override
        public Iterable<String> keys(String traceparent) {
            return List.of(OpenTelemetrySpan.HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String traceparent, String name) {
            return name.equals(OpenTelemetrySpan.HEADER) ? traceparent : null;
        }
    }
}
