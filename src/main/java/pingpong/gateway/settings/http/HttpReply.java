package pingpong.gateway.settings.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.http.HttpHeaders;

/** @param body cut off one byte past the caller's limit, so that its length shows whether it was too large */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record HttpReply(int status, HttpHeaders headers, byte[] body) {
    public String text() {
        return new String(body, UTF_8);
    }
}
