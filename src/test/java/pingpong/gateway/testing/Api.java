package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** A caller of the management port. A null authorization is nobody. */
public record Api(URI base, String authorization) {
    public static final String WHY = "{\"reason\": \"For a test\"}";

    public record Answer(HttpResponse<String> http) {
        public int status() {
            return http.statusCode();
        }

        public String header(String name) {
            return http.headers().firstValue(name).orElse(null);
        }

        /** Requires the status, and reads the body. */
        public JsonNode is(int status) {
            assertThat(status()).as("%s: %s", http.uri(), http.body()).isEqualTo(status);
            return Json.EXACT.readTree(http.body());
        }

        /** Requires an RFC 9457 problem whose detail says this. */
        public void isProblem(int status, String detail) {
            JsonNode problem = is(status);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(problem.path("status").asInt()).isEqualTo(status);
            assertThat(problem.path("detail").asString()).contains(detail);
        }
    }

    public static Api admin(URI base) {
        return new Api(base, null).as("admin", Gateway.ADMIN_PASSWORD);
    }

    public static String orderPath(String kind, String orderNo) {
        return "/api/orders/" + kind + "/" + UriUtils.encode(orderNo, UTF_8);
    }

    /** One member of each object in an array. */
    public static List<String> each(JsonNode array, String member) {
        return array.valueStream().map(item -> item.path(member).asString(null)).toList();
    }

    public Api as(String name, String password) {
        return new Api(base, "Basic " + Base64.getEncoder().encodeToString((name + ":" + password).getBytes(UTF_8)));
    }

    public Api withToken(String token) {
        return new Api(base, "Bearer " + token);
    }

    /** The order of {@link Push#account}. */
    public void registerAccount(String orderNo) {
        put(orderPath("va-application", orderNo), "{\"client_id\": \"c1\"}").is(201);
    }

    public JsonNode read(String path) {
        return get(path).is(200);
    }

    public Answer get(String path) {
        return call("GET", path, new byte[0]);
    }

    public Answer put(String path, String json) {
        return call("PUT", path, json.getBytes(UTF_8));
    }

    public Answer post(String path, String body, String... headers) {
        return call("POST", path, body.getBytes(UTF_8), headers);
    }

    /** The content type is that of {@code curl -d}, unless the headers, as names and values, give another. */
    public Answer call(String method, String path, byte[] body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .timeout(Duration.ofSeconds(60))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (authorization != null) {
            request.header("Authorization", authorization);
        }
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        return new Answer(Push.send(request.build()));
    }
}
