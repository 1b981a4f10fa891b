package pingpong.gateway.sandbox;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import pingpong.gateway.problem.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/** The calls under /sandbox/, by which a person or a script tells the sandbox what to do. PingPong has none of them. */
final class ControlApi implements HttpHandler {
    private static final int MOST_ORDERS_A_CALL = 200_000;

    private final Sandbox sandbox;

    ControlApi(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String call =
                    exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
            if (exchange.getRequestHeaders().containsKey("Origin")) {
                // There is no password, so any page open in a browser on this machine could otherwise order a push.
                JsonAnswer.error(403, "Web pages may not call the sandbox", false)
                        .send(exchange);
            } else if (call.equals("GET /sandbox/orders")) {
                list(exchange);
            } else {
                answer(call, exchange.getRequestBody()).send(exchange);
            }
        }
    }

    private JsonAnswer answer(String call, InputStream body) {
        try {
            return switch (call) {
                case "POST /sandbox/orders" -> ok(Json.EXACT.createObjectNode().put("orders", put(body)));
                case "GET /sandbox/faults" -> ok(ControlJson.of(sandbox.faults()));
                case "PUT /sandbox/faults" -> {
                    sandbox.faults(ControlJson.faults(Json.EXACT.readTree(body)));
                    yield ok(ControlJson.of(sandbox.faults()));
                }
                case "POST /sandbox/expire-tokens" -> {
                    sandbox.expireTokens();
                    yield ok(Json.EXACT.createObjectNode());
                }
                case "GET /sandbox/counts" -> ok(ControlJson.counts(sandbox.ledger(), sandbox.pendingPushes()));
                default ->
                    JsonAnswer.error(
                            404,
                            "The calls under /sandbox/ are GET and POST orders, GET and PUT faults, GET counts"
                                    + " and POST expire-tokens",
                            false);
            };
        } catch (JacksonException e) {
            return JsonAnswer.error(400, "The body is not JSON: " + e.getOriginalMessage(), false);
        } catch (IllegalArgumentException e) {
            return JsonAnswer.error(400, String.valueOf(e.getMessage()), false);
        }
    }

    /** Takes one order, a list, or JSON Lines: all of them or none. */
    private int put(InputStream body) {
        List<SandboxOrder> orders = new ArrayList<>();
        try (MappingIterator<JsonNode> values = Json.EXACT
                .readerFor(JsonNode.class)
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readValues(body)) {
            while (values.hasNextValue()) {
                if (orders.size() == MOST_ORDERS_A_CALL) {
                    throw new IllegalArgumentException("a call takes at most " + MOST_ORDERS_A_CALL);
                }
                orders.add(ControlJson.order(values.nextValue()));
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Order " + (orders.size() + 1) + ": " + e.getMessage(), e);
        }
        orders.forEach(sandbox::put);
        return orders.size();
    }

    private void list(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "application/x-ndjson");
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream out = new BufferedOutputStream(exchange.getResponseBody())) {
            for (Ledger.Entry entry : sandbox.ledger().entries()) {
                out.write(Json.EXACT.writeValueAsBytes(ControlJson.of(entry)));
                out.write('\n');
            }
        }
    }

    private static JsonAnswer ok(JsonNode body) {
        return new JsonAnswer(200, body);
    }
}
