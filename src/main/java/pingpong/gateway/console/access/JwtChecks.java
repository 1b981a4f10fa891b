package pingpong.gateway.console.access;

import java.time.Clock;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.OAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimValidator;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtValidationException;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import pingpong.gateway.text.Text;

/** Spring Security's checks of a provider's token, each with a refusal in plain words. */
final class JwtChecks {
    private JwtChecks() {}

    /** @param algorithms empty for every one that has a public key */
    static NimbusJwtDecoder decoder(String keys, List<String> algorithms) {
        return NimbusJwtDecoder.withJwkSetUri(keys)
                .restOperations(ProviderCalls.http())
                .jwsAlgorithms(allowed -> Stream.of(SignatureAlgorithm.values())
                        .filter(one -> algorithms.isEmpty() || algorithms.contains(one.getName()))
                        .forEach(allowed::add))
                .build();
    }

    static OAuth2TokenValidator<Jwt> validator(String issuer, List<String> audiences, Clock clock) {
        JwtTimestampValidator inTime = new JwtTimestampValidator();
        inTime.setClock(clock);
        inTime.setAllowEmptyExpiryClaim(false);
        return new DelegatingOAuth2TokenValidator<>(List.of(
                saying("The token is from another issuer than this gateway's provider", new JwtIssuerValidator(issuer)),
                saying(
                        "The token is for another audience than this gateway",
                        new JwtClaimValidator<Collection<String>>(
                                "aud", given -> given != null && !Collections.disjoint(given, audiences))),
                saying("The token has expired, is not valid yet, or has no expiry time", inTime)));
    }

    static AuthenticationException refusal(JwtException failure) {
        if (failure instanceof JwtValidationException invalid) {
            return new BadCredentialsException(Text.line(
                    String.valueOf(invalid.getErrors().iterator().next().getDescription()), 300));
        }
        return failure instanceof BadJwtException
                ? new BadCredentialsException("The token is malformed, or is not signed by this gateway's provider")
                : new ProviderUnavailable(failure);
    }

    private static OAuth2TokenValidator<Jwt> saying(String refusal, OAuth2TokenValidator<Jwt> check) {
        return token -> check.validate(token).hasErrors()
                ? OAuth2TokenValidatorResult.failure(new OAuth2Error(OAuth2ErrorCodes.INVALID_TOKEN, refusal, null))
                : OAuth2TokenValidatorResult.success();
    }
}
