package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.ExceptionMessages;

/** Nothing is known about the caller, because the sign-on provider could not be asked. The log has the cause. */
final class ProviderUnavailable extends AuthenticationException {
    private static final long serialVersionUID = 1;

    ProviderUnavailable(Throwable cause) {
        super(ConsoleMessages.PROVIDER_UNAVAILABLE.with().toString(), cause);
        ExceptionMessages.attach(this, ConsoleMessages.PROVIDER_UNAVAILABLE.with());
    }
}
