package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import pingpong.gateway.campaign.Node.Life;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** A call to the API as the administrator, which a node in trouble may leave unanswered. */
final class ApiCall {
    private static final String AUTHORIZATION =
            "Basic " + Base64.getEncoder().encodeToString(("admin:" + Gateway.ADMIN_PASSWORD).getBytes(UTF_8));

    private final String path;
    private final HttpRequest.Builder request;

    /** @param path below /api/ */
    ApiCall(String method, String path, String body) {
        this.path = path;
        request = HttpRequest.newBuilder()
                .timeout(Duration.ofSeconds(12))
                .header("Authorization", AUTHORIZATION)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body));
    }

    static ApiCall get(String path) {
        return new ApiCall("GET", path, "");
    }

    ApiCall with(String header, String value) {
        request.setHeader(header, value);
        return this;
    }

    /** Empty if no answer came. */
    Optional<HttpResponse<String>> sendTo(Life life) {
        try {
            return Optional.of(Push.send(request.uri(life.api.resolve(path)).build()));
        } catch (UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
