package pingpong.gateway.console.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.csrf.CsrfException;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.console.problem.ProblemAnswer;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** What a caller who is not let in is told. */
final class Denials {
    private static final Logger log = LoggerFactory.getLogger(Denials.class);

    private Denials() {}

    static void unknown(HttpServletRequest request, HttpServletResponse response, AuthenticationException failure)
            throws IOException {
        if (failure instanceof TooManyGuesses guesses) {
            response.setHeader(HttpHeaders.RETRY_AFTER, String.valueOf(guesses.seconds()));
            ProblemAnswer.send(response, HttpStatus.TOO_MANY_REQUESTS, ExceptionMessages.of(failure));
            return;
        }
        if (failure instanceof NotAdmitted) {
            ProblemAnswer.send(response, HttpStatus.FORBIDDEN, ExceptionMessages.of(failure));
            return;
        }
        if (failure instanceof ProviderUnavailable) {
            log.warn("A token could not be checked with the sign-on provider: {}", Text.cause(failure));
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
            ProblemAnswer.send(response, HttpStatus.SERVICE_UNAVAILABLE, ExceptionMessages.of(failure));
            return;
        }
        // A browser answers the Basic challenge with a dialog of its own, and remembers what is typed past signing out.
        if (!Rules.isFromConsole(request)) {
            response.addHeader(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"pingpong-gateway\", charset=\"UTF-8\"");
        }
        response.addHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"pingpong-gateway\"");
        ProblemAnswer.send(
                response,
                HttpStatus.UNAUTHORIZED,
                failure instanceof BadCredentialsException
                        ? ExceptionMessages.of(failure)
                        : Message.verbatim("Give a name and a password by HTTP Basic, or a bearer token"));
    }

    static void forbidden(HttpServletRequest request, HttpServletResponse response, AccessDeniedException denial)
            throws IOException {
        ProblemAnswer.send(
                response,
                HttpStatus.FORBIDDEN,
                denial instanceof CsrfException
                        ? Message.verbatim(
                                "A call from a browser must carry the XSRF-TOKEN cookie's value in the X-XSRF-TOKEN header")
                        : ConsoleMessages.ROLE_NEEDED.with(
                                Rules.roleFor(request).orElse(Role.OPERATE).getAuthority()));
    }
}
