package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;

final class TooManyGuesses extends AuthenticationException {
    private static final long serialVersionUID = 1;

    private final long seconds;

    TooManyGuesses(long seconds) {
        super("Too many wrong passwords; try again in " + seconds + " s");
        this.seconds = seconds;
    }

    long seconds() {
        return seconds;
    }
}
