package pingpong.gateway.console.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static pingpong.gateway.settings.InvalidSettings.require;

import java.security.MessageDigest;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCrypt;
import pingpong.gateway.problem.text.Sha256;

/** One user's password. Once the right one has been seen, a digest knows it again without the cost of bcrypt. */
final class Password {
    private static final Pattern BCRYPT = Pattern.compile("(?:\\{bcrypt})?(\\$2[aby]\\$[0-3]\\d\\$[./A-Za-z0-9]{53})");
    private static final Pattern MEANT_AS_HASH =
            Pattern.compile("\\{[\\w@-]+}.+|\\$(2[aby]|apr1|argon2\\w*|[156])\\$.*");

    private final String salt = UUID.randomUUID().toString();
    private final @Nullable String hash;
    private volatile byte @Nullable [] known;

    private Password(@Nullable String hash) {
        this.hash = hash;
    }

    static Password of(String configured, String setting) {
        String text = configured.strip();
        require(!text.isEmpty(), setting + " is empty");
        Matcher bcrypt = BCRYPT.matcher(text);
        if (bcrypt.matches()) {
            return new Password(bcrypt.group(1));
        }
        // Taken as plain text, a damaged hash would itself be the password.
        require(
                !MEANT_AS_HASH.matcher(text).matches(),
                setting + " looks like a hash, but is not a whole bcrypt hash (60 characters, beginning with $2)");
        Password plain = new Password(null);
        plain.known = plain.digest(text);
        return plain;
    }

    boolean matches(String given) {
        byte[] digest = digest(given);
        if (MessageDigest.isEqual(known, digest)) {
            return true;
        }
        if (hash != null && BCrypt.checkpw(given, hash)) {
            known = digest;
            return true;
        }
        return false;
    }

    private byte[] digest(String text) {
        return Sha256.of((salt + text).getBytes(UTF_8));
    }
}
