package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import pingpong.gateway.campaign.Node.Life;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** A call to the API, which a node in trouble may leave unanswered. It is the operator's unless it names another. */
final class ApiCall {
    /** All but the administrator are in the nodes' application.yaml. */
    enum Account {
        ADMIN(basic("admin:" + Gateway.ADMIN_PASSWORD)),
        OPERATOR(basic("operator:the-operators-password")),
        APPROVER(basic("approver:the-approvers-password")),
        ORDER_SERVICE("Bearer the-token-of-the-campaigns-order-service");

        private final String authorization;

        Account(String authorization) {
            this.authorization = authorization;
        }

        private static String basic(String credentials) {
            return "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8));
        }
    }

    private final String path;
    private final HttpRequest.Builder request;

    /** @param path below /api/ */
    ApiCall(String method, String path, String body) {
        this.path = path;
        request = HttpRequest.newBuilder()
                .timeout(Duration.ofSeconds(12))
                .header("Authorization", Account.OPERATOR.authorization)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body));
    }

    static ApiCall get(String path) {
        return new ApiCall("GET", path, "");
    }

    static ApiCall post(String path) {
        return post(path, Map.of());
    }

    /** With these members and a reason. */
    static ApiCall post(String path, Map<String, ?> members) {
        Map<String, Object> body = new HashMap<>(members);
        body.put("reason", "The fault campaign");
        return new ApiCall("POST", path, Json.write(body));
    }

    ApiCall by(Account account) {
        return with("Authorization", account.authorization);
    }

    /** Outwaits a frozen node. */
    ApiCall withoutHurry() {
        request.timeout(Duration.ofMinutes(2));
        return this;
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
