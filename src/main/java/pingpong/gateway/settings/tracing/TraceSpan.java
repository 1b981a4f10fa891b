package pingpong.gateway.settings.tracing;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One step of a trace. Give it identifiers and outcomes, and never a payload's values or an error's text. */
public interface TraceSpan {
    TraceSpan NONE = new TraceSpan() {};

    /** The W3C header that makes this span a parent. */
    default @Nullable String traceparent() {
        return null;
    }

    /** Its entries for the log's context. */
    default Map<String, String> ids() {
        return Map.of();
    }

    /** Adds the attribute {@code gateway.<name>}, unless the value is null. */
    default TraceSpan with(String name, @Nullable Object value) {
        return this;
    }

    /** Makes it the parent of the spans that the application's own libraries make meanwhile. */
    default void around(Runnable work) {
        work.run();
    }

    /** Of a failure, only the type is recorded. */
    default void end(@Nullable Throwable failure) {}
}
