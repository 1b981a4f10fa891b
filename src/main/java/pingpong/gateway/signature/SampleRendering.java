package pingpong.gateway.signature;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import pingpong.gateway.problem.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The envelope as PingPong's sample receiver renders it with fastjson before hashing. A digest of this text vouches
 * for the five fields in it, and the gateway reads no other.
 */
public final class SampleRendering {
    private SampleRendering() {}

    /** Empty if the body could be read in more than one way: a key twice, or a field of another type. */
    public static Optional<byte[]> of(byte[] body) {
        try {
            JsonNode envelope = Json.EXACT.readTree(body);
            String text = "{\"event_type\":" + string(envelope.path("event_type"))
                    + ",\"msg\":" + string(envelope.path("msg"))
                    + ",\"msg_id\":" + string(envelope.path(envelope.has("msg_id") ? "msg_id" : "msg_Id"))
                    + ",\"send_count\":" + number(envelope.path("send_count"))
                    + ",\"version\":" + number(envelope.path("version")) + "}";
            // Half a surrogate pair would be hashed as a question mark, which another body may hold in its place.
            return envelope.isObject() && UTF_8.newEncoder().canEncode(text)
                    ? Optional.of(text.getBytes(UTF_8))
                    : Optional.empty();
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static long number(JsonNode node) {
        return node.isMissingNode() || node.isNull() ? 0 : node.longValue();
    }

    private static String string(JsonNode node) {
        if (node.isMissingNode() || node.isNull()) {
            return "null";
        }
        StringBuilder text = new StringBuilder("\"");
        node.stringValue().chars().forEach(c -> {
            int shortEscape = "\"\\\b\f\n\r\t".indexOf(c);
            if (shortEscape >= 0) {
                text.append('\\').append("\"\\bfnrt".charAt(shortEscape));
            } else if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029) {
                text.append("\\u%04X".formatted(c));
            } else {
                text.append((char) c);
            }
        });
        return text.append('"').toString();
    }
}
