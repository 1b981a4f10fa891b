package pingpong.gateway.settings.tracing;

import org.jspecify.annotations.Nullable;

/** Makes spans. Its types name no tracing library, since an embedding application may have none. */
public interface Tracing {
    Tracing OFF = (step, parent, since) -> TraceSpan.NONE;

    enum Step {
        RECEIVE,
        STORE,
        JUDGE,
        DELIVER
    }

    /**
     * @param parent a {@link TraceSpan#traceparent()}, or null to begin a trace. The thread's current span is never used
     * @param since the {@link System#nanoTime()} at which the step began
     */
    TraceSpan start(Step step, @Nullable String parent, long since);

    default TraceSpan start(Step step, @Nullable String parent) {
        return start(step, parent, System.nanoTime());
    }

    default boolean isOn() {
        return !equals(OFF);
    }
}
