package pingpong.gateway.sandbox;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An answer in JSON. */
record JsonAnswer(int status, JsonNode body) {

    /** PingPong's {@code {code, message, data}}. Its own six-digit codes always come in an HTTP 200. */
    static JsonAnswer error(int code, String message, boolean inBody) {
        return new JsonAnswer(
                inBody || code > 599 ? 200 : code, coded(code, message).putNull("data"));
    }

    static JsonAnswer success(int code, JsonNode data) {
        return new JsonAnswer(200, coded(code, "SUCCESS").set("data", data));
    }

    private static ObjectNode coded(int code, String message) {
        return Json.EXACT.createObjectNode().put("code", code).put("message", message);
    }

    void send(HttpExchange exchange) throws IOException {
        byte[] bytes = Json.EXACT.writeValueAsBytes(body);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
