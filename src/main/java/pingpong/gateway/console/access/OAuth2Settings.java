package pingpong.gateway.console.access;

import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Those of Spring Boot's settings for OAuth2 that the gateway uses. Boot's own modules are not used, because they do not
 * start while the provider is down.
 *
 * @param client Signing in to the console.
 * @param resourceserver Bearer tokens for the API.
 */
@ConfigurationProperties(OAuth2Settings.PREFIX)
public record OAuth2Settings(
        @DefaultValue Client client, @DefaultValue ResourceServer resourceserver) {
    public static final String PREFIX = "spring.security.oauth2";

    public record Client(
            @DefaultValue Map<String, Registration> registration,
            @DefaultValue Map<String, Provider> provider) {}

    public record Registration(
            @DefaultValue("") String provider,
            @DefaultValue("") String clientId,
            @DefaultValue("") String clientSecret,
            @DefaultValue("") String clientName,
            @DefaultValue("") String clientAuthenticationMethod,
            @DefaultValue("authorization_code") String authorizationGrantType,

            @DefaultValue("{baseUrl}/login/oauth2/code/{registrationId}")
            String redirectUri,

            @DefaultValue({"openid", "profile"}) List<String> scope) {
        @Override
        public String toString() {
            return "Registration[" + clientId + "]";
        }
    }

    public record Provider(
            @DefaultValue("") String issuerUri,
            @DefaultValue("") String authorizationUri,
            @DefaultValue("") String tokenUri,
            @DefaultValue("") String userInfoUri,
            @DefaultValue("") String jwkSetUri,
            @DefaultValue("") String userNameAttribute) {}

    public record ResourceServer(@DefaultValue BearerJwt jwt) {}

    public record BearerJwt(
            @DefaultValue("") String issuerUri,
            @DefaultValue("") String jwkSetUri,
            @DefaultValue List<String> audiences,
            @DefaultValue List<String> jwsAlgorithms,
            @DefaultValue("") String principalClaimName,
            @DefaultValue("") String authoritiesClaimName) {}
}
