package pingpong.gateway.console;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.servlet.context.AnnotationConfigServletWebServerApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.oauth2.core.AuthorizationGrantType;
import org.springframework.security.oauth2.core.oidc.OidcUserInfo;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimsSet;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtEncoder;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtEncoder;
import org.springframework.security.oauth2.server.authorization.OAuth2TokenType;
import org.springframework.security.oauth2.server.authorization.client.InMemoryRegisteredClientRepository;
import org.springframework.security.oauth2.server.authorization.client.RegisteredClient;
import org.springframework.security.oauth2.server.authorization.client.RegisteredClientRepository;
import org.springframework.security.oauth2.server.authorization.settings.AuthorizationServerSettings;
import org.springframework.security.oauth2.server.authorization.token.JwtEncodingContext;
import org.springframework.security.oauth2.server.authorization.token.OAuth2TokenCustomizer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.servlet.DispatcherServlet;
import pingpong.gateway.testing.Api;

/** A real OpenID Connect provider on loopback: Spring Authorization Server. Any name signs in with {@link #PASSWORD}. */
final class SignOnProvider implements AutoCloseable {
    static final String PASSWORD = "company-password";
    static final String CLIENT_SECRET = "client-secret";

    private static final Map<String, List<String>> GROUPS = Map.of(
            "alice", List.of("shop-operators", "finance"),
            "order-service", List.of("shop-orders"));

    final URI issuer;

    /** Changes the tokens that are issued from now on. */
    volatile Consumer<JwtClaimsSet.Builder> change = claims -> {};

    volatile String lastAccessToken;

    private final List<String> redirectUris;
    private final AnnotationConfigServletWebServerApplicationContext context =
            new AnnotationConfigServletWebServerApplicationContext();

    SignOnProvider(int port, List<String> redirectUris) {
        this.redirectUris = redirectUris;
        issuer = URI.create("http://127.0.0.1:" + port);
        TomcatServletWebServerFactory server = new TomcatServletWebServerFactory(port);
        server.setAddress(InetAddress.getLoopbackAddress());
        context.registerBean(TomcatServletWebServerFactory.class, () -> server);
        context.registerBean("dispatcherServlet", DispatcherServlet.class, () -> new DispatcherServlet());
        context.getBeanFactory().registerSingleton("provider", new Holder(this));
        context.register(Parts.class);
        context.refresh();
    }

    private record Holder(SignOnProvider provider) {}

    /** What a program gets for its client credentials. */
    String tokenOfTheOrderService() {
        return new Api(issuer, null)
                .as("order-service", "program-secret")
                .post("/oauth2/token", "grant_type=client_credentials")
                .is(200)
                .path("access_token")
                .asString();
    }

    @EnableWebSecurity
    static class Parts {
        private final SignOnProvider provider;

        Parts(Holder holder) {
            provider = holder.provider();
        }

        @Bean
        SecurityFilterChain pages(HttpSecurity http) {
            return http.oauth2AuthorizationServer(server ->
                            server.oidc(oidc -> oidc.userInfoEndpoint(info -> info.userInfoMapper(
                                    asked -> userInfo(asked.getAuthorization().getPrincipalName())))))
                    .authorizeHttpRequests(requests -> requests.anyRequest().authenticated())
                    .formLogin(Customizer.withDefaults())
                    .build();
        }

        private static OidcUserInfo userInfo(String name) {
            return new OidcUserInfo(
                    Map.of("sub", "id-" + name.hashCode(), "preferred_username", name, "groups", GROUPS.get(name)));
        }

        @Bean
        UserDetailsService people() {
            return name -> User.withUsername(name).password(PASSWORD).build();
        }

        /** The default would spend a bcrypt on each sign-in. */
        @Bean
        @SuppressWarnings("deprecation")
        org.springframework.security.crypto.password.PasswordEncoder plain() {
            return org.springframework.security.crypto.password.NoOpPasswordEncoder.getInstance();
        }

        @Bean
        RegisteredClientRepository clients() {
            return new InMemoryRegisteredClientRepository(
                    RegisteredClient.withId("1")
                            .clientId("pingpong-console")
                            .clientSecret(CLIENT_SECRET)
                            .authorizationGrantType(AuthorizationGrantType.AUTHORIZATION_CODE)
                            .redirectUris(all -> all.addAll(provider.redirectUris))
                            .scope("openid")
                            .scope("profile")
                            .build(),
                    RegisteredClient.withId("2")
                            .clientId("order-service")
                            .clientSecret("program-secret")
                            .authorizationGrantType(AuthorizationGrantType.CLIENT_CREDENTIALS)
                            .build());
        }

        @Bean
        AuthorizationServerSettings settings() {
            return AuthorizationServerSettings.builder()
                    .issuer(provider.issuer.toString())
                    .build();
        }

        @Bean
        JWKSource<SecurityContext> keys() throws JOSEException {
            return new ImmutableJWKSet<>(
                    new JWKSet(new RSAKeyGenerator(2048).keyID("1").generate()));
        }

        @Bean
        JwtDecoder reader(JWKSource<SecurityContext> keys) {
            return NimbusJwtDecoder.withJwkSource(keys).build();
        }

        @Bean
        JwtEncoder signer(JWKSource<SecurityContext> keys) {
            JwtEncoder signer = new NimbusJwtEncoder(keys);
            return parts -> {
                Jwt token = signer.encode(parts);
                if (token.hasClaim("client_id")) {
                    provider.lastAccessToken = token.getTokenValue();
                }
                return token;
            };
        }

        @Bean
        OAuth2TokenCustomizer<JwtEncodingContext> claims() {
            return token -> {
                String name = token.getPrincipal().getName();
                token.getClaims().claim("groups", GROUPS.getOrDefault(name, List.of("everyone")));
                if (token.getAuthorizationGrantType().equals(AuthorizationGrantType.AUTHORIZATION_CODE)) {
                    token.getClaims().subject("id-" + name.hashCode()).claim("preferred_username", name);
                }
                if (token.getTokenType().equals(OAuth2TokenType.ACCESS_TOKEN)) {
                    token.getClaims()
                            .audience(List.of("shop-gateway"))
                            .claim("client_id", token.getRegisteredClient().getClientId());
                }
                provider.change.accept(token.getClaims());
            };
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
