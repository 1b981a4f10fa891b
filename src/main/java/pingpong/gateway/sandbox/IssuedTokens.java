package pingpong.gateway.sandbox;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** The access tokens that are good. */
final class IssuedTokens {
    private static final Duration LIFETIME = Duration.ofHours(2);

    private final SandboxSettings settings;
    private final Map<String, Instant> expiries = new HashMap<>();

    IssuedTokens(SandboxSettings settings) {
        this.settings = settings;
    }

    synchronized Optional<JsonNode> issue(JsonNode credentials, boolean cancelOthers) {
        if (!credentials.path("app_id").asString("").equals(settings.appId())
                || !credentials.path("app_secret").asString("").equals(settings.appSecret())) {
            return Optional.empty();
        }
        Instant now = Instant.now();
        expiries.values().removeIf(expiry -> cancelOthers || expiry.isBefore(now));
        String token = "sandbox-token-" + UUID.randomUUID();
        expiries.put(token, now.plus(LIFETIME));
        return Optional.of(
                Json.EXACT.createObjectNode().put("access_token", token).put("expires_in", LIFETIME.toSeconds()));
    }

    synchronized boolean accepts(@Nullable String authorization) {
        Instant expiry = authorization == null ? null : expiries.get(authorization.replaceFirst("^Bearer ", ""));
        return expiry != null && expiry.isAfter(Instant.now());
    }

    synchronized void expireAll() {
        expiries.clear();
    }
}
