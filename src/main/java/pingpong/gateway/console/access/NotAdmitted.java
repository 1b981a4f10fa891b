package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;

/** The provider has vouched for this caller, who may still not use this gateway. */
final class NotAdmitted extends AuthenticationException {
    private static final long serialVersionUID = 1;

    NotAdmitted(String why) {
        super(why);
    }
}
