package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;

/** Nothing is known about the caller, because the sign-on provider could not be asked. The log has the cause. */
final class ProviderUnavailable extends AuthenticationException {
    private static final long serialVersionUID = 1;

    ProviderUnavailable(Throwable cause) {
        super(
                "The sign-on provider cannot be reached, or its answer cannot be used. The gateway's log has the cause",
                cause);
    }
}
