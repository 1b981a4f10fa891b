package pingpong.gateway.console.access;

import static java.util.Objects.requireNonNull;
import static pingpong.gateway.settings.InvalidSettings.require;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.InvalidSettings;

/**
 * Single sign-on as the settings describe it, checked without calling the provider.
 *
 * @param console null if people cannot sign in to the console through a provider
 * @param api null if the API takes no token from a provider
 * @param nameClaim one for both, so that a person has one name
 */
public record SignOn(
        SignOnSettings settings,
        @Nullable ConsoleClient console,
        OAuth2Settings.@Nullable BearerJwt api,
        String nameClaim,
        String rolesClaim) {
    private static final String REGISTRATION = OAuth2Settings.PREFIX + ".client.registration.";
    private static final String PROVIDER = OAuth2Settings.PREFIX + ".client.provider.";
    private static final String JWT = OAuth2Settings.PREFIX + ".resourceserver.jwt.";

    /** The console as a client of the provider. */
    public record ConsoleClient(String id, OAuth2Settings.Registration registration, OAuth2Settings.Provider provider) {
        public String startPath() {
            return "/oauth2/authorization/" + id;
        }

        public String returnPath() {
            return "/login/oauth2/code/" + id;
        }

        public String label() {
            return registration.clientName().isBlank() ? id : registration.clientName();
        }
    }

    /** Each complaint begins with the name of the setting that it is about. */
    public static SignOn of(Environment environment) {
        Binder binder = Binder.get(environment);
        SignOnSettings own = binder.bindOrCreate(SignOnSettings.PREFIX, SignOnSettings.class);
        OAuth2Settings boot =
                (own.enabled() ? binder : new Binder()).bindOrCreate(OAuth2Settings.PREFIX, OAuth2Settings.class);
        OAuth2Settings.BearerJwt jwt = boot.resourceserver().jwt();
        ConsoleClient console = consoleClient(own.registration(), boot.client());
        boolean forApi = !jwt.issuerUri().isEmpty()
                || !jwt.jwkSetUri().isEmpty()
                || !jwt.audiences().isEmpty();
        if (forApi) {
            check(jwt);
        }
        require(
                own.localUsers() || console != null || forApi,
                SignOnSettings.PREFIX
                        + ".local-users can be false only if a sign-on provider is set, or nobody could sign in");
        String consoleName = console == null ? "" : console.provider().userNameAttribute();
        String nameClaim = firstGiven(consoleName, jwt.principalClaimName(), "preferred_username");
        require(
                jwt.principalClaimName().isEmpty() || jwt.principalClaimName().equals(nameClaim),
                JWT
                        + "principal-claim-name must be the same as the provider's user-name-attribute, or one person would have two names. Either of them is enough");
        String rolesClaim = firstGiven(own.rolesClaim(), jwt.authoritiesClaimName(), "roles");
        require(
                jwt.authoritiesClaimName().isEmpty()
                        || jwt.authoritiesClaimName().equals(rolesClaim),
                JWT + "authorities-claim-name must be the same as " + SignOnSettings.PREFIX
                        + ".roles-claim. Either of them is enough");
        checkSamePerson(own, binder);
        return new SignOn(own, console, forApi ? jwt : null, nameClaim, rolesClaim);
    }

    private static @Nullable ConsoleClient consoleClient(String chosen, OAuth2Settings.Client client) {
        // The others, such as those with client credentials, are for calling other systems.
        Set<String> ids = new TreeSet<>(client.registration().keySet());
        ids.removeIf(id -> !requireNonNull(client.registration().get(id))
                .authorizationGrantType()
                .equals("authorization_code"));
        String setting = SignOnSettings.PREFIX + ".registration";
        require(
                chosen.isEmpty() || ids.contains(chosen),
                setting + " is " + chosen + ", but the registrations in use for signing in are " + ids);
        if (ids.isEmpty()) {
            return null;
        }
        require(
                !chosen.isEmpty() || ids.size() == 1,
                setting + " must name one of " + ids + ", because the console uses one provider");
        String id = chosen.isEmpty() ? ids.iterator().next() : chosen;
        OAuth2Settings.Registration registration =
                requireNonNull(client.registration().get(id));
        check(id, registration);

        String providerId = registration.provider().isEmpty() ? id : registration.provider();
        OAuth2Settings.Provider provider = client.provider().get(providerId);
        String prefix = PROVIDER + providerId + ".";
        if (provider == null) {
            throw new InvalidSettings(prefix + "issuer-uri must be set, for the registration " + id);
        }
        require(!provider.issuerUri().isEmpty(), prefix + "issuer-uri must be set, for the registration " + id);
        checkAddress(prefix + "issuer-uri", provider.issuerUri());
        checkAddress(prefix + "authorization-uri", provider.authorizationUri());
        checkAddress(prefix + "token-uri", provider.tokenUri());
        checkAddress(prefix + "user-info-uri", provider.userInfoUri());
        checkAddress(prefix + "jwk-set-uri", provider.jwkSetUri());
        return new ConsoleClient(id, registration, provider);
    }

    private static void check(String id, OAuth2Settings.Registration registration) {
        require(id.matches("[\\w-]+"), REGISTRATION + id + " must be named with letters, digits and hyphens only");
        String prefix = REGISTRATION + id + ".";
        require(!registration.clientId().isBlank(), prefix + "client-id must be set");
        require(
                registration.scope().contains("openid"),
                prefix + "scope must be a list that has openid, such as [openid, profile]");
        String method = registration.clientAuthenticationMethod();
        require(
                method.matches("|client_secret_basic|client_secret_post|none"),
                prefix + "client-authentication-method must be client_secret_basic, client_secret_post or none");
        require(
                !registration.clientSecret().isBlank() || method.equals("none"),
                prefix
                        + "client-secret must be set. For a client that has no secret, set client-authentication-method to none");
        String back = registration
                .redirectUri()
                .replace("{registrationId}", id)
                .replace("{action}", "login")
                .replace("{baseUrl}", "https://host")
                .replace("{baseScheme}", "https")
                .replaceAll("\\{base(Host|Port|Path)}", "x");
        require(
                back.matches("https?://[^{}\\s]+/login/oauth2/code/" + id),
                prefix + "redirect-uri must be the console's address followed by /login/oauth2/code/" + id);
    }

    private static void check(OAuth2Settings.BearerJwt jwt) {
        require(
                !jwt.issuerUri().isEmpty(),
                JWT + "issuer-uri must be set, so that a token from another issuer is refused");
        require(
                !jwt.audiences().isEmpty() && jwt.audiences().stream().noneMatch(String::isBlank),
                JWT + "audiences must be set, so that a token for another application is refused");
        if (jwt.jwkSetUri().isEmpty()) {
            checkAddress(JWT + "issuer-uri", jwt.issuerUri());
        }
        checkAddress(JWT + "jwk-set-uri", jwt.jwkSetUri());
        require(
                jwt.jwsAlgorithms().stream().allMatch(name -> name.matches("[REP]S(256|384|512)")),
                JWT + "jws-algorithms takes RS256, ES256, PS256, and the same with 384 or 512");
    }

    private static void checkAddress(String setting, String address) {
        require(
                address.matches("|https?://[\\w.:\\[\\]-]+([/?][\\w.~:/?@!$&'()*+,;=%-]*)?"),
                setting + " must be an address such as https://login.example.com/realms/staff");
        require(
                !setting.endsWith("issuer-uri") || !address.contains("/.well-known/"),
                setting + " must end before /.well-known/");
    }

    private static void checkSamePerson(SignOnSettings own, Binder binder) {
        for (String name : own.samePerson()) {
            Set<String> users = binder.bind(
                            "gateway.access.users", Bindable.mapOf(String.class, AccessSettings.User.class))
                    .orElse(Map.of())
                    .keySet();
            require(
                    users.stream().anyMatch(name::equalsIgnoreCase),
                    SignOnSettings.PREFIX + ".same-person lists " + name + ", who is not in gateway.access.users");
        }
    }

    private static String firstGiven(String first, String second, String otherwise) {
        return !first.isEmpty() ? first : !second.isEmpty() ? second : otherwise;
    }
}
