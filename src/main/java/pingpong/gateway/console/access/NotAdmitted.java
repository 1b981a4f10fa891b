package pingpong.gateway.console.access;

import org.springframework.security.core.AuthenticationException;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;

/** The provider has vouched for this caller, who may still not use this gateway. */
final class NotAdmitted extends AuthenticationException {
    private static final long serialVersionUID = 1;

    NotAdmitted(Message why) {
        super(why.toString());
        ExceptionMessages.attach(this, why);
    }
}
