package pingpong.gateway.receive;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** All that the sender is told. PingPong resends after anything but success. */
record Answer(int status, String json) {
    static final Answer NOT_FOUND = of(404, "not found");
    static final Answer NOT_POST = of(405, "POST only");
    static final Answer TOO_SLOW = of(408, "body too slow");
    static final Answer TOO_LARGE = of(413, "body too large");
    static final Answer UNAVAILABLE = of(503, "try again later");

    private static Answer of(int status, String message) {
        return new Answer(status, "{\"code\":" + status + ",\"message\":\"" + message + "\"}");
    }

    void writeTo(HttpServletResponse response) throws IOException {
        byte[] bytes = json.getBytes(UTF_8);
        response.setStatus(status);
        response.setContentType("application/json");
        response.setContentLength(bytes.length);
        response.getOutputStream().write(bytes);
    }
}
