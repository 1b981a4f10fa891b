package pingpong.gateway.console.access;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import pingpong.gateway.testing.GatewayJar;

class ProviderRegistrationTest {
    @Test
    void aProviderWhoseAddressesAreAllGivenIsNotAsked() {
        String nobodyListens = "http://127.0.0.1:" + GatewayJar.freePort();
        String client = "spring.security.oauth2.client.";
        SignOn signOn = SignOn.of(new MockEnvironment()
                .withProperty("gateway.access.sign-on.enabled", "true")
                .withProperty(client + "registration.company.client-id", "console")
                .withProperty(client + "registration.company.client-authentication-method", "none")
                .withProperty(client + "registration.company.provider", "staff")
                .withProperty(client + "registration.erp.authorization-grant-type", "client_credentials")
                .withProperty(client + "provider.staff.issuer-uri", nobodyListens)
                .withProperty(client + "provider.staff.authorization-uri", nobodyListens + "/authorize")
                .withProperty(client + "provider.staff.token-uri", nobodyListens + "/token")
                .withProperty(client + "provider.staff.jwk-set-uri", nobodyListens + "/keys"));

        ClientRegistration registration = new ProviderRegistration(signOn.console()).findByRegistrationId("company");

        assertThat(registration.getProviderDetails().getTokenUri()).isEqualTo(nobodyListens + "/token");
        assertThat(registration.getClientAuthenticationMethod().getValue()).isEqualTo("none");
    }
}
