package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.ExceptionMessages;

final class TooManyGuesses extends AuthenticationException {
    private static final long serialVersionUID = 1;

    private final long seconds;

    TooManyGuesses(long seconds) {
        super(ConsoleMessages.TOO_MANY_GUESSES.with(seconds).toString());
        ExceptionMessages.attach(this, ConsoleMessages.TOO_MANY_GUESSES.with(seconds));
        this.seconds = seconds;
    }

    long seconds() {
        return seconds;
    }
}
