package pingpong.gateway.handler;

import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.camel.Exchange;

/** The handlers that the router sends one result to. They are queued together, once it has ended without a failure. */
public final class ChosenHandlers {
    private static final String PROPERTY = "gatewayChosenHandlers";

    private final Set<String> names = new LinkedHashSet<>();
    private boolean closed;

    public ChosenHandlers(Exchange exchange) {
        exchange.setProperty(PROPERTY, this);
    }

    static void add(Exchange exchange, String handler) {
        ChosenHandlers chosen = exchange.getProperty(PROPERTY, ChosenHandlers.class);
        if (chosen == null || !chosen.add(handler)) {
            throw new IllegalStateException("Only the router can send to handler:" + handler
                    + ", and not through wireTap, seda or another step that lets it end first");
        }
    }

    private synchronized boolean add(String handler) {
        if (!closed) {
            names.add(handler);
        }
        return !closed;
    }

    public synchronized Set<String> close() {
        closed = true;
        return names;
    }
}
