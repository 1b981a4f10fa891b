package pingpong.gateway.console.access;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.core.AuthorizationGrantType;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;

/**
 * Asks the provider for its addresses at each sign-in. So the gateway starts while the provider is down, and says that
 * it is down instead of sending a browser there.
 */
record ProviderRegistration(SignOn.ConsoleClient client) implements ClientRegistrationRepository {
    @Override
    public ClientRegistration findByRegistrationId(String id) {
        OAuth2Settings.Provider provider = client.provider();
        OAuth2Settings.Registration given = client.registration();
        boolean allGiven = Stream.of(provider.authorizationUri(), provider.tokenUri(), provider.jwkSetUri())
                .noneMatch(String::isEmpty);
        try {
            ClientRegistration.Builder builder = allGiven
                    ? ClientRegistration.withRegistrationId(client.id())
                            .clientAuthenticationMethod(ClientAuthenticationMethod.CLIENT_SECRET_BASIC)
                    : ClientRegistrations.fromOidcConfiguration(ProviderCalls.discover(provider.issuerUri()));
            ifGiven(provider.authorizationUri(), builder::authorizationUri);
            ifGiven(provider.tokenUri(), builder::tokenUri);
            ifGiven(provider.userInfoUri(), builder::userInfoUri);
            ifGiven(provider.jwkSetUri(), builder::jwkSetUri);
            ifGiven(
                    given.clientAuthenticationMethod(),
                    method -> builder.clientAuthenticationMethod(new ClientAuthenticationMethod(method)));
            return builder.registrationId(client.id())
                    .issuerUri(provider.issuerUri())
                    .clientId(given.clientId())
                    .clientSecret(given.clientSecret())
                    .authorizationGrantType(AuthorizationGrantType.AUTHORIZATION_CODE)
                    .redirectUri(given.redirectUri())
                    .scope(given.scope())
                    // ProviderUsers names the person. Spring needs a claim here that is always there.
                    .userNameAttributeName("sub")
                    .build();
        } catch (ProviderUnavailable e) {
            throw e;
        } catch (RuntimeException unusable) {
            throw new ProviderUnavailable(unusable);
        }
    }

    private static void ifGiven(String value, Consumer<String> use) {
        if (!value.isEmpty()) {
            use.accept(value);
        }
    }
}
