package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** Reads from a running gateway's API, as admin. */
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
        Object[] encoded =
                Stream.of(values).map(value -> UriUtils.encode(value, UTF_8)).toArray();
        HttpResponse<String> answer = get(URI.create(api + path.formatted(encoded)));
        InvalidSettings.require(
                answer.statusCode() != 401 || !answer.body().contains("Local users are turned off"),
                api
                        + " has local users turned off, and --wait calls it as admin. Leave --wait out, and look in the console");
        InvalidSettings.require(
                answer.statusCode() != 401,
                api + " refused admin's password. Set GATEWAY_ADMIN_PASSWORD to the password itself, not its hash");
        InvalidSettings.require(
                answer.statusCode() == 200 && answer.body().startsWith("{"),
                api + " answered " + answer.statusCode() + " " + Text.line(answer.body(), 200)
                        + ". Is --api the gateway's management port?");
        return Json.EXACT.readTree(answer.body());
    }

    private HttpResponse<String> get(URI url) throws InterruptedException {
        try {
            return http.send(
                    HttpRequest.newBuilder(url)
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
