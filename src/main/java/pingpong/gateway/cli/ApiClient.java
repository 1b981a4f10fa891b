package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.settings.http.HttpCaller;
import pingpong.gateway.settings.http.HttpReply;
import tools.jackson.databind.JsonNode;

/** Calls a running gateway's API, as admin. */
final class ApiClient {
    private final HttpCaller http;
    private final String api;
    private final String authorization;

    /** @param address of the management port, with or without /api */
    ApiClient(HttpCaller http, URI address, String password) {
        this.http = http;
        this.api = address.toString().replaceFirst("(/api)?/*$", "") + "/api";
        this.authorization = "Basic " + HttpHeaders.encodeBasicAuth("admin", password, UTF_8);
    }

    /** Each %s in the path takes one of the values. */
    JsonNode read(String path, String... values) throws InterruptedException {
        return call(HttpCall.get(url(path, values)));
    }

    void write(String method, String json, String path, String... values) throws InterruptedException {
        call(HttpCall.json(method, url(path, values), json.getBytes(UTF_8)));
    }

    private URI url(String path, String... values) {
        Object[] encoded =
                Stream.of(values).map(value -> UriUtils.encode(value, UTF_8)).toArray();
        return URI.create(api + path.formatted(encoded));
    }

    private JsonNode call(HttpCall call) throws InterruptedException {
        HttpReply answer = send(call);
        InvalidSettings.require(
                answer.status() != 401 || !answer.text().contains("Local users are turned off"),
                api
                        + " has local users turned off, and send calls it as admin."
                        + " Give an event type and a msg, leave --wait out, and look in the console");
        InvalidSettings.require(
                answer.status() != 401,
                api + " refused admin's password. Set GATEWAY_ADMIN_PASSWORD to the password itself, not its hash");
        InvalidSettings.require(
                answer.status() != 422, api + " refused the sample order: " + Text.line(answer.text(), 500));
        InvalidSettings.require(
                (answer.status() == 200 || answer.status() == 201)
                        && answer.text().startsWith("{"),
                api + " answered " + answer.status() + " " + Text.line(answer.text(), 200)
                        + ". Is --api the gateway's management port?");
        return Json.EXACT.readTree(answer.text());
    }

    private HttpReply send(HttpCall call) throws InterruptedException {
        try {
            return http.send(call.with(Map.of(HttpHeaders.AUTHORIZATION, authorization)));
        } catch (IOException e) {
            throw new InvalidSettings("No answer from " + api + " (" + Text.cause(e)
                    + "). Is the gateway running, and is --api its management port?");
        }
    }
}
