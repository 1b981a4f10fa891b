package pingpong.gateway.reconcile.client;

import java.time.Clock;
import java.util.Map;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.signature.RequestSigner;

/** Makes signed queries. */
public final class PingPongClient {
    private final ApiCaller api;
    private final AccessTokens tokens;
    private final RequestSigner signer;
    private final ClientSettings settings;
    private final Clock clock;

    PingPongClient(ApiCaller api, AccessTokens tokens, RequestSigner signer, ClientSettings settings, Clock clock) {
        this.clock = clock;
        this.api = api;
        this.tokens = tokens;
        this.signer = signer;
        this.settings = settings;
    }

    /** The whole body of an answer whose code is 200 and whose {@code data} is an object. */
    public byte[] query(String path, Map<String, String> request) throws NoAnswer {
        byte[] body = Json.EXACT.writeValueAsBytes(request);
        String token = tokens.get(null);
        ApiResponse response = post(path, body, token);
        if (api.code(response) == 401) {
            token = tokens.get(token);
            response = post(path, body, token);
        }
        int code = api.code(response);
        if (code == 200 && response.json().path("data").isObject()) {
            return response.body();
        }
        if (settings.noSuchOrderCodes().contains(code)) {
            throw new NoAnswer(
                    QueryOutcome.NO_SUCH_ORDER,
                    ClientMessages.ORDER_UNKNOWN_TO_PINGPONG.with(api.describe(response, token)));
        }
        if (code == 401) {
            throw new NoAnswer(
                    QueryOutcome.SETUP_FAULT,
                    ClientMessages.FRESH_TOKEN_REFUSED.with(api.describe(response, token)),
                    settings.tokenPause());
        }
        throw api.refusal(path, response, token);
    }

    private ApiResponse post(String path, byte[] body, String token) throws NoAnswer {
        return api.call(
                path,
                url -> HttpCall.json("POST", url, body)
                        .with(Map.of("Authorization", settings.bearer() ? "Bearer " + token : token))
                        .with(signer.sign(url, body, clock.instant())));
    }
}
