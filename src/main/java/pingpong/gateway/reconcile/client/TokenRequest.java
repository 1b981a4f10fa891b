package pingpong.gateway.reconcile.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.http.HttpCall;
import tools.jackson.databind.JsonNode;

/** Asks PingPong for a new token, in either form. */
final class TokenRequest {
    private static final long LONGEST_SECONDS = Duration.ofDays(30).toSeconds();

    private final ApiCaller api;
    private final PingPongSettings pingPong;
    private final ClientSettings settings;

    TokenRequest(ApiCaller api, PingPongSettings pingPong, ClientSettings settings) {
        this.api = api;
        this.pingPong = pingPong;
        this.settings = settings;
    }

    AccessToken send(Instant now) throws NoAnswer {
        String path = settings.tokenPathOrDefault();
        ApiResponse response = api.call(path, this::request);
        // The code for success differs between the forms, so the token's presence decides.
        JsonNode json = response.json();
        JsonNode data = json.has("access_token") ? json : json.path("data");
        String value = data.path("access_token").asString("");
        if (response.isHttpSuccess() && AccessToken.isWellFormed(value)) {
            long seconds = Math.min(data.path("expires_in").asLong(0), LONGEST_SECONDS);
            return AccessToken.lasting(
                    value, now, seconds > 0 ? Duration.ofSeconds(seconds) : settings.tokenLifetime());
        }
        NoAnswer refusal = api.refusal(path, response, "");
        int code = api.code(response);
        boolean passing = code / 100 == 5 || code == 900000 || (response.isHttpSuccess() && !json.isObject());
        if (refusal.queryOutcome() != QueryOutcome.FAILED || passing) {
            throw refusal;
        }
        throw new NoAnswer(
                QueryOutcome.SETUP_FAULT, ClientMessages.CREDENTIALS_REFUSED.with(api.describe(response, "")));
    }

    private HttpCall request(URI url) {
        return switch (settings.tokenForm()) {
            case GET ->
                HttpCall.get(URI.create(url + "?app_id=" + URLEncoder.encode(pingPong.appId(), UTF_8) + "&app_secret="
                        + URLEncoder.encode(pingPong.appSecret(), UTF_8)));
            case POST ->
                HttpCall.json(
                        "POST",
                        url,
                        Json.EXACT.writeValueAsBytes(Map.of(
                                "app_id", pingPong.appId(),
                                "app_secret", pingPong.appSecret(),
                                "grant_type", "client_credentials")));
        };
    }
}
