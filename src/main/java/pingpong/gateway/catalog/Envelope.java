package pingpong.gateway.catalog;

import pingpong.gateway.problem.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** The outer JSON of a push. Its msg_id, send_count and version say nothing about the result and are not read. */
public record Envelope(String eventType, JsonNode rawMsg) {

    public static Envelope open(byte[] body) throws Unreadable {
        JsonNode root = object(body, "The body");
        String eventType = Values.text(root.path("event_type"), "event_type");
        if (eventType == null || !Values.isKey(eventType)) {
            throw new Unreadable("It has no usable event_type");
        }
        return new Envelope(eventType, root.path("msg"));
    }

    /** The object that {@code msg} holds, as JSON inside a string or directly. */
    public JsonNode msg() throws Unreadable {
        try {
            return requireContent(rawMsg.isString() ? Json.EXACT.readTree(rawMsg.asString()) : rawMsg, "msg");
        } catch (JacksonException e) {
            throw notJson("msg", e);
        }
    }

    /** The {@code data} of a query's answer. */
    public static JsonNode answerData(byte[] body) throws Unreadable {
        return requireContent(object(body, "The answer").path("data"), "The answer's data");
    }

    private static JsonNode object(byte[] json, String what) throws Unreadable {
        try {
            return requireObject(Json.EXACT.readTree(json), what);
        } catch (JacksonException e) {
            throw notJson(what, e);
        }
    }

    /** Written out for the handlers, each 1e9999 would become 10,000 digits. */
    private static JsonNode requireContent(JsonNode node, String what) throws Unreadable {
        if (Json.hasHugeNumber(node)) {
            throw new Unreadable(CatalogMessages.NUMBER_TOO_LONG.with());
        }
        return requireObject(node, what);
    }

    private static JsonNode requireObject(JsonNode node, String what) throws Unreadable {
        if (!node.isObject()) {
            throw new Unreadable(what + " is not a JSON object");
        }
        return node;
    }

    /** The parser's own message is left out: it quotes the payload, and this one is logged. */
    private static Unreadable notJson(String what, JacksonException e) {
        if (e instanceof StreamConstraintsException) {
            return new Unreadable(what + " is nested too deep, or holds a key or number too long to be real");
        }
        TokenStreamLocation at = e.getLocation();
        return new Unreadable(what + " is not JSON, or has a key twice"
                + (at == null ? "" : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")"));
    }
}
