package pingpong.gateway.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.function.Supplier;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Ledger.Count;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a partner calls: both forms of the token, and the queries. */
final class PingPongApi implements HttpHandler {
    private static final int LARGEST_REQUEST = 64 * 1024;

    private final Ledger ledger;
    private final IssuedTokens tokens;
    private final Signatures signatures;
    private final Supplier<Faults> faults;
    private long second;
    private int queriesInSecond;

    PingPongApi(SandboxSettings settings, Ledger ledger, IssuedTokens tokens, Supplier<Faults> faults) {
        this.ledger = ledger;
        this.tokens = tokens;
        this.signatures = new Signatures(settings.appId(), settings.appSecret());
        this.faults = faults;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonAnswer response;
            try {
                response = answer(exchange, exchange.getRequestBody().readNBytes(LARGEST_REQUEST));
            } catch (JacksonException e) {
                response = error(900002, "The body is not JSON");
            }
            response.send(exchange);
        }
    }

    private JsonAnswer answer(HttpExchange request, byte[] body) {
        String call = request.getRequestMethod() + " " + request.getRequestURI().getPath();
        if (call.equals("GET /v2/token/get")) {
            return token(parameters(request))
                    .map(token -> JsonAnswer.success(0, token))
                    .orElseGet(() -> error(401, "Wrong app_id or app_secret"));
        }
        if (call.equals("POST /v1/token/get")) {
            JsonNode credentials = Json.EXACT.readTree(body);
            if (!credentials.path("grant_type").asString("").equals("client_credentials")) {
                return error(900002, "grant_type must be client_credentials");
            }
            return token(credentials)
                    .map(token -> new JsonAnswer(200, token))
                    .orElseGet(() -> error(401, "Wrong app_id or app_secret"));
        }
        for (Subject subject : Subject.values()) {
            if (subject.queryPath() != null && call.equals("POST " + subject.queryPath())) {
                return query(subject, request, body);
            }
        }
        return error(404, "No such address");
    }

    private Optional<JsonNode> token(JsonNode credentials) {
        Optional<JsonNode> token = tokens.issue(credentials, faults.get().singleToken());
        token.ifPresent(issued -> ledger.add(Count.TOKENS));
        return token;
    }

    private JsonAnswer query(Subject subject, HttpExchange request, byte[] body) {
        ledger.add(Count.QUERIES);
        Optional<String> refusal = tokens.accepts(request.getRequestHeaders().getFirst("Authorization"))
                ? signatures.fault(request, body)
                : Optional.of("The token is expired or wrong");
        if (refusal.isPresent()) {
            ledger.add(Count.QUERIES_UNAUTHORIZED);
            return error(401, refusal.get());
        }
        Faults ordered = faults.get();
        if (ordered.queryCode() != 0) {
            return error(ordered.queryCode(), "The sandbox was told to answer so");
        }
        if (isOver(ordered.rateLimit())) {
            ledger.add(Count.QUERIES_RATE_LIMITED);
            request.getResponseHeaders().set("Retry-After", "1");
            return error(429, "Too many requests");
        }
        JsonNode asked = Json.EXACT.readTree(body);
        String orderNo = asked.path("partner_order_id").asString("");
        String clientId = asked.path("client_id").asString("");
        if (orderNo.isEmpty() || clientId.isEmpty()) {
            return error(900002, "partner_order_id and client_id are required");
        }
        Optional<Ledger.Entry> entry = ledger.entry(subject, orderNo)
                .filter(found -> clientId.equals(found.order().fields().getOrDefault("client_id", clientId)));
        if (entry.isEmpty()) {
            return error(900004, "No such order");
        }
        ledger.queried(entry.get().order());
        return JsonAnswer.success(200, entry.get().messages().answer());
    }

    private synchronized boolean isOver(int limit) {
        long now = System.currentTimeMillis() / 1000;
        queriesInSecond = now == second ? queriesInSecond + 1 : 1;
        second = now;
        return limit > 0 && queriesInSecond > limit;
    }

    private JsonAnswer error(int code, String message) {
        return JsonAnswer.error(code, message, faults.get().codesInBody());
    }

    private static JsonNode parameters(HttpExchange request) {
        ObjectNode parameters = Json.EXACT.createObjectNode();
        for (String pair :
                requireNonNullElse(request.getRequestURI().getRawQuery(), "").split("&")) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
        }
        return parameters;
    }
}
