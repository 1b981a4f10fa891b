package pingpong.gateway.reconcile.client;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.RetryAfter;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What came back from PingPong, or from something in front of it. */
final class ApiResponse {
    static final int MOST_BYTES = 1 << 20;

    private static final Set<Integer> TELLING_CODES = Set.of(401, 403, 404, 429);
    private static final Duration USUAL_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final int status;
    private final String retryAfter;
    private final byte[] body;
    private final JsonNode json;

    ApiResponse(int status, String retryAfter, byte[] body) {
        this.status = status;
        this.retryAfter = retryAfter;
        this.body = body;
        this.json = isTooLarge() ? MissingNode.getInstance() : parse(body);
    }

    byte[] body() {
        return body;
    }

    /** A missing node if the body is not JSON. */
    JsonNode json() {
        return json;
    }

    boolean isHttpSuccess() {
        return status / 100 == 2;
    }

    /** The code, whether it came as the HTTP status or in the body; 0 if a successful status came with none. */
    int code(List<Integer> noSuchOrderCodes) {
        int inBody = json.path("code").asInt(0);
        return isHttpSuccess() || TELLING_CODES.contains(inBody) || noSuchOrderCodes.contains(inBody) ? inBody : status;
    }

    /** In plain words. A body that is not JSON is not quoted: an error page often repeats the address asked for. */
    Message describe() {
        return Message.concat("HTTP " + status, ClientMessages.ANSWER_DETAILS.with(details()));
    }

    private Message details() {
        if (!json.isObject()) {
            return isTooLarge() ? ClientMessages.ANSWER_TOO_LARGE.with() : ClientMessages.ANSWER_NOT_JSON.with();
        }
        String code = json.path("code").asString("");
        String message = json.path("message").asString("");
        return Message.verbatim((code.isEmpty() ? "" : ", code " + code) + (message.isEmpty() ? "" : ": " + message));
    }

    /** What Retry-After asks for, within bounds that keep a wrong value from ending all polling. */
    Duration pause(Instant now) {
        Duration asked = RetryAfter.parse(retryAfter, now).orElse(USUAL_PAUSE);
        return asked.compareTo(LONGEST_PAUSE) > 0 ? LONGEST_PAUSE : asked;
    }

    private boolean isTooLarge() {
        return body.length > MOST_BYTES;
    }

    private static JsonNode parse(byte[] body) {
        try {
            return Json.EXACT.readTree(body);
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }
}
