package pingpong.gateway.console.access;

import java.time.Clock;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import pingpong.gateway.text.Text;

/** Those who give a name and a password. */
final class Users {
    private static final Logger log = LoggerFactory.getLogger(Users.class);

    private record User(Password password, Set<Role> roles, Guesses guesses) {}

    private final Map<String, User> byName = new HashMap<>();

    /** Unknown names wait like known ones, and are counted apart so that they cannot crowd those counts out. */
    private final Guesses strangers;

    Users(Password admin, Map<String, AccessSettings.User> users, Clock clock) {
        strangers = new Guesses(clock);
        byName.put(AccessSettings.ADMIN, new User(admin, EnumSet.allOf(Role.class), new Guesses(clock)));
        users.forEach((name, user) -> byName.put(
                name,
                new User(
                        Password.of(user.password(), "gateway.access.users." + name + ".password"),
                        user.roles(),
                        new Guesses(clock))));
    }

    Authentication check(String name, String password, String address) {
        User user = byName.get(name);
        if (user == null) {
            strangers.attempt(address + " " + Text.line(name, 100), () -> false);
        } else if (user.guesses().attempt(address, () -> user.password().matches(password))) {
            return UsernamePasswordAuthenticationToken.authenticated(name, null, user.roles());
        } else {
            log.warn("Wrong password for {} from {}", name, address);
        }
        throw new BadCredentialsException("The name or the password is wrong");
    }
}
