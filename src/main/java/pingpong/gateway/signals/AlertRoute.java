package pingpong.gateway.signals;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.ProducerTemplate;
import pingpong.gateway.routes.DirectRoutes;
import pingpong.gateway.routes.Exchanges;
import pingpong.gateway.text.Json;

/** The user's direct:alert. */
record AlertRoute(ProducerTemplate camel) {
    /** Public interface: fields may be added, and none changed. */
    record Body(String alert, String state, String subject, long count, String text) {}

    boolean isRunning() {
        return camel.getCamelContext().isStarted() && DirectRoutes.isRunning(camel.getCamelContext(), "alert");
    }

    /** Throws what the route threw. */
    void send(Alert alert) {
        Body body = new Body(
                alert.name(), alert.isFiring() ? "FIRING" : "RESOLVED", alert.subject(), alert.count(), alert.text());
        Exchange done = camel.send("direct:alert?block=false", exchange -> {
            exchange.setProperty(ExchangePropertyKey.CHARSET_NAME, UTF_8.name());
            exchange.getMessage().setHeader("alert", body.alert);
            exchange.getMessage().setHeader("alertState", body.state);
            exchange.getMessage().setHeader(Exchange.CONTENT_TYPE, "application/json; charset=UTF-8");
            exchange.getMessage().setBody(Json.write(body));
        });
        Exchanges.rethrow(done.getException());
    }
}
