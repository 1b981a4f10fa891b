package pingpong.gateway.console.access;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Those who give a name and a password. */
final class Users {
    private static final Logger log = LoggerFactory.getLogger(Users.class);

    private record User(Password password, Set<Role> roles, Guesses guesses, String basis) {}

    private final Map<String, User> byName = new HashMap<>();

    /** Unknown names wait like known ones, and are counted apart so that they cannot crowd those counts out. */
    private final Guesses strangers;

    /** @param users none if local users are turned off */
    Users(Map<String, AccessSettings.User> users, MonotonicClock clock) {
        strangers = new Guesses(clock);
        users.forEach((name, user) -> {
            String setting = name.equals(AccessSettings.ADMIN)
                    ? "GATEWAY_ADMIN_PASSWORD"
                    : "gateway.access.users." + name + ".password";
            String basis = new TreeSet<>(user.roles()) + user.password().strip();
            byName.put(name, new User(Password.of(user.password(), setting), user.roles(), new Guesses(clock), basis));
        });
    }

    /** What this user's sessions rest on. If it changes, they end. It holds the password. */
    String basis(String name) {
        User user = byName.get(name);
        return user == null ? "" : user.basis();
    }

    Authentication check(String name, String password, String address) {
        if (byName.isEmpty()) {
            throw ExceptionMessages.create(BadCredentialsException::new, ConsoleMessages.LOCAL_USERS_OFF.with());
        }
        User user = byName.get(name);
        if (user == null) {
            strangers.attempt(address + " " + Text.line(name, 100), () -> false);
        } else if (user.guesses().attempt(address, () -> user.password().matches(password))) {
            return UsernamePasswordAuthenticationToken.authenticated(name, null, user.roles());
        } else {
            log.warn("Wrong password for {} from {}", name, address);
        }
        throw ExceptionMessages.create(BadCredentialsException::new, ConsoleMessages.WRONG_PASSWORD.with());
    }
}
