package pingpong.gateway.handler;

import java.time.Duration;
import org.apache.camel.Exchange;
import org.apache.camel.SafeCopyProperty;
import org.jspecify.annotations.Nullable;

/**
 * What an attempt asks of the calls that its route makes. It travels on the exchange, so it reaches every step on any
 * thread, and never a route of an embedding application that no handler has called.
 *
 * @param began the {@link System#nanoTime()} from which the deadline counts
 * @param secrets where the calls note what their failures must not show
 */
public record CallLimits(
        Duration deadline, long began, @Nullable Acceptance acceptance, SentSecrets secrets)
        implements SafeCopyProperty {
    private static final String PROPERTY = "gatewayCallLimits";

    /** The deadline counts from now. They are no ordinary property, so that a route's removeProperties leaves them. */
    public static void set(Exchange exchange, Duration deadline, @Nullable Acceptance acceptance, SentSecrets secrets) {
        exchange.getExchangeExtension()
                .setSafeCopyProperty(PROPERTY, new CallLimits(deadline, System.nanoTime(), acceptance, secrets));
    }

    /** For a call that no handler makes. They last until {@link #remove}. */
    public static void setForOneCall(Exchange exchange, Duration deadline) {
        exchange.setProperty(PROPERTY, new CallLimits(deadline, System.nanoTime(), null, new SentSecrets()));
    }

    public static @Nullable CallLimits of(Exchange exchange) {
        CallLimits ofAttempt = exchange.getExchangeExtension().getSafeCopyProperty(PROPERTY, CallLimits.class);
        return ofAttempt != null ? ofAttempt : exchange.getProperty(PROPERTY, CallLimits.class);
    }

    public static void remove(Exchange exchange) {
        exchange.removeProperty(PROPERTY);
    }

    @Override
    public SafeCopyProperty safeCopy() {
        return this;
    }

    public static String missed(Duration deadline) {
        return "The attempt did not end within " + deadline.toMillis() + " ms";
    }

    /** Negative once the deadline has passed. */
    public Duration remaining() {
        return deadline.minusNanos(System.nanoTime() - began);
    }
}
