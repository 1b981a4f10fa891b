package pingpong.gateway.console.access;

import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;

/** Bearer tokens from the sign-on provider. */
final class ProviderTokens {
    private final OAuth2Settings.BearerJwt settings;
    private final ProviderUsers users;
    private final Clock clock;
    private volatile @Nullable JwtDecoder decoder;

    ProviderTokens(OAuth2Settings.BearerJwt settings, ProviderUsers users, Clock clock) {
        this.settings = settings;
        this.users = users;
        this.clock = clock;
    }

    Authentication check(String token) {
        try {
            return users.admit(decoder().decode(token).getClaims());
        } catch (JwtException failure) {
            throw JwtChecks.refusal(failure);
        }
    }

    /** Without a lock, so that callers do not queue up behind a provider that hangs. */
    private JwtDecoder decoder() {
        JwtDecoder known = decoder;
        if (known != null) {
            return known;
        }
        String keys = settings.jwkSetUri().isEmpty()
                ? String.valueOf(ProviderCalls.discover(settings.issuerUri()).get("jwks_uri"))
                : settings.jwkSetUri();
        NimbusJwtDecoder made = JwtChecks.decoder(keys, settings.jwsAlgorithms());
        made.setJwtValidator(JwtChecks.validator(settings.issuerUri(), settings.audiences(), clock));
        decoder = made;
        return made;
    }
}
