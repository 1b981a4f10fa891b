package pingpong.gateway.handler;

import java.util.HashMap;
import java.util.Map;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;
import pingpong.gateway.problem.text.Text;

/** What each log line about an attempt carries. It travels on the exchange, because a route may change threads. */
record LogContext(Map<String, String> entries) {
    private static final String PROPERTY = "gatewayLogContext";

    static LogContext of(Attempt attempt) {
        Map<String, String> entries = new HashMap<>(attempt.span().ids());
        entries.put("orderNo", Text.line(attempt.delivery().headers().orderNo(), 200));
        entries.put("eventId", attempt.delivery().headers().eventId());
        return new LogContext(entries);
    }

    static @Nullable LogContext on(Exchange exchange) {
        return exchange.getProperty(PROPERTY, LogContext.class);
    }

    void attachTo(Exchange exchange) {
        exchange.setProperty(PROPERTY, this);
    }

    /** Leaves the thread's context as it was. */
    void around(Runnable work) {
        Map<String, String> before = MDC.getCopyOfContextMap();
        entries.forEach(MDC::put);
        try {
            work.run();
        } finally {
            MDC.setContextMap(before == null ? Map.of() : before);
        }
    }
}
