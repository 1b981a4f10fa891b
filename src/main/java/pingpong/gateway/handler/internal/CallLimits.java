package pingpong.gateway.handler.internal;

import java.time.Duration;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * What an attempt asks of the calls that its route makes. It travels on the exchange, so it reaches every step on any
 * thread, and never a route of an embedding application that no handler has called.
 *
 * @param began the {@link System#nanoTime()} from which the deadline counts
 * @param secrets where the calls note what their failures must not show
 */
public record CallLimits(
        Duration deadline, long began, @Nullable Acceptance acceptance, SentSecrets secrets) {
    private static final String PROPERTY = "gatewayCallLimits";

    /** The deadline counts from now. */
    public static void set(Exchange exchange, Duration deadline, @Nullable Acceptance acceptance, SentSecrets secrets) {
        exchange.setProperty(PROPERTY, new CallLimits(deadline, System.nanoTime(), acceptance, secrets));
    }

    public static @Nullable CallLimits of(Exchange exchange) {
        return exchange.getProperty(PROPERTY, CallLimits.class);
    }

    public static void remove(Exchange exchange) {
        exchange.removeProperty(PROPERTY);
    }

    public static String missed(Duration deadline) {
        return "The attempt did not end within " + deadline.toMillis() + " ms";
    }

    /** Negative once the deadline has passed. */
    public Duration remaining() {
        return deadline.minusNanos(System.nanoTime() - began);
    }
}
