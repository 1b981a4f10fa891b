package pingpong.gateway.settings;

import java.time.Duration;

/** A fault in the user's set-up. Its message says all there is to say, so it is shown without a stack trace. */
public final class InvalidSettings extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidSettings(String message) {
        super(message);
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new InvalidSettings(message);
        }
    }

    public static void requirePositive(Duration value, String setting) {
        require(value.toMillis() > 0, setting + " must be longer than zero, such as 30s or 1h");
    }
}
