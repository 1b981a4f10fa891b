package pingpong.gateway.console.access;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Text;

/** Gives a caller from the provider a name and roles, by the same rules for the console and for a bearer token. */
final class ProviderUsers {
    private static final int LONGEST_NAME = 200;

    /** The audit trail has these names for the first user and for what no person did. */
    private static final List<String> RESERVED = List.of(AccessSettings.ADMIN, "gateway", "a route");

    private final SignOn signOn;

    /** Else the audit trail could not tell two callers apart. Approvals ignore case, so this does too. */
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    ProviderUsers(SignOn signOn, AccessSettings local) {
        this.signOn = signOn;
        if (signOn.settings().localUsers()) {
            taken.addAll(local.users().keySet());
            signOn.settings().samePerson().forEach(taken::remove);
        }
        taken.addAll(local.tokens().keySet());
        taken.addAll(RESERVED);
    }

    Authentication admit(Map<String, Object> claims) {
        String name = nameIn(claims);
        if (taken.contains(name)) {
            throw new NotAdmitted(ConsoleMessages.NAME_TAKEN.with(name));
        }
        Collection<?> values = rolesIn(claims);
        List<Role> roles = Stream.of(Role.values())
                .filter(role -> signOn.settings().roles().of(role).stream().anyMatch(values::contains))
                .toList();
        if (roles.isEmpty()) {
            throw new NotAdmitted(ConsoleMessages.NO_ROLE.with(name, signOn.rolesClaim()));
        }
        return UsernamePasswordAuthenticationToken.authenticated(name, null, roles);
    }

    /** Whether these claims give both the name and the roles. */
    boolean areEnough(Map<String, Object> claims) {
        return claim(claims, signOn.nameClaim()) != null && claim(claims, signOn.rolesClaim()) != null;
    }

    /** What a session from the provider rests on. If it changes, the session ends. */
    String basis() {
        SignOn.ConsoleClient console = signOn.console();
        return console == null
                ? ""
                : Json.write(List.of(
                        console.provider().issuerUri(),
                        console.registration().clientId(),
                        signOn.nameClaim(),
                        signOn.rolesClaim(),
                        signOn.settings().roles()));
    }

    /** A person is never named by another claim instead: with two names, they could approve their own request. */
    private String nameIn(Map<String, Object> claims) {
        Object given = claim(claims, signOn.nameClaim());
        Object subject = claims.get("sub");
        if (given == null
                && subject != null
                && (subject.equals(claims.get("client_id")) || subject.equals(claims.get("azp")))) {
            // A program that acts for itself has no other name.
            given = subject;
        }
        String name = given instanceof String || given instanceof Number
                ? given.toString().strip()
                : "";
        if (name.isEmpty() || name.length() > LONGEST_NAME || !Text.isPrintable(name)) {
            throw new NotAdmitted(ConsoleMessages.NO_USABLE_NAME.with(signOn.nameClaim()));
        }
        if (signOn.nameClaim().equals("email")
                && String.valueOf(claims.get("email_verified")).equals("false")) {
            throw new NotAdmitted(ConsoleMessages.ADDRESS_NOT_VERIFIED.with(name));
        }
        return name;
    }

    private Collection<?> rolesIn(Map<String, Object> claims) {
        Object given = claim(claims, signOn.rolesClaim());
        if (given instanceof String text) {
            // A group's name may have spaces in it, and a scope's cannot.
            return signOn.rolesClaim().matches("scope|scp") ? List.of(text.split(" ")) : List.of(text);
        }
        return given instanceof Collection<?> list
                ? list.stream().map(String::valueOf).toList()
                : List.of();
    }

    /** A claim's own name may have dots in it, as an address does. Failing that, each dot leads one level down. */
    private static @Nullable Object claim(Map<?, ?> claims, String path) {
        if (claims.containsKey(path)) {
            return claims.get(path);
        }
        for (int dot = path.indexOf('.'); dot > 0; dot = path.indexOf('.', dot + 1)) {
            if (claims.get(path.substring(0, dot)) instanceof Map<?, ?> inner) {
                return claim(inner, path.substring(dot + 1));
            }
        }
        return null;
    }
}
