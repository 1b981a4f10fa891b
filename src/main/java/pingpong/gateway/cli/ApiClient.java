package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** Calls a running gateway's API, as admin. */
final class ApiClient {
    private final HttpClient http;
    private final String api;
    private final String authorization;

    /** @param address of the management port, with or without /api */
    ApiClient(HttpClient http, URI address, String password) {
        this.http = http;
        this.api = address.toString().replaceFirst("(/api)?/*$", "") + "/api";
        this.authorization = "Basic " + HttpHeaders.encodeBasicAuth("admin", password, UTF_8);
    }

    /** Each %s in the path takes one of the values. */
    JsonNode read(String path, String... values) throws InterruptedException {
        return call("GET", BodyPublishers.noBody(), path, values);
    }

    void write(String method, String json, String path, String... values) throws InterruptedException {
        call(method, BodyPublishers.ofString(json, UTF_8), path, values);
    }

    private JsonNode call(String method, BodyPublisher body, String path, String... values)
            throws InterruptedException {
        Object[] encoded =
                Stream.of(values).map(value -> UriUtils.encode(value, UTF_8)).toArray();
        HttpResponse<String> answer = send(method, body, URI.create(api + path.formatted(encoded)));
        InvalidSettings.require(
                answer.statusCode() != 401 || !answer.body().contains("Local users are turned off"),
                api
                        + " has local users turned off, and send calls it as admin."
                        + " Give an event type and a msg, leave --wait out, and look in the console");
        InvalidSettings.require(
                answer.statusCode() != 401,
                api + " refused admin's password. Set GATEWAY_ADMIN_PASSWORD to the password itself, not its hash");
        InvalidSettings.require(
                answer.statusCode() != 422, api + " refused the sample order: " + Text.line(answer.body(), 500));
        InvalidSettings.require(
                (answer.statusCode() == 200 || answer.statusCode() == 201)
                        && answer.body().startsWith("{"),
                api + " answered " + answer.statusCode() + " " + Text.line(answer.body(), 200)
                        + ". Is --api the gateway's management port?");
        return Json.EXACT.readTree(answer.body());
    }

    private HttpResponse<String> send(String method, BodyPublisher body, URI url) throws InterruptedException {
        try {
            return http.send(
                    HttpRequest.newBuilder(url)
                            .method(method, body)
                            .header(HttpHeaders.CONTENT_TYPE, "application/json")
                            .timeout(Duration.ofSeconds(10))
                            .header(HttpHeaders.AUTHORIZATION, authorization)
                            .build(),
                    HttpResponse.BodyHandlers.ofString(UTF_8));
        } catch (IOException e) {
            throw new InvalidSettings("No answer from " + api + " (" + Text.cause(e)
                    + "). Is the gateway running, and is --api its management port?");
        }
    }
}
