package pingpong.gateway.console.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.springframework.security.core.Authentication;

/**
 * Who is signed in, in which browser. An open page keeps polling, so a request alone does not show that a person is
 * there. The session itself records when one last was, in any of its tabs.
 */
final class Sessions {
    private static final String CALLER = "gateway.caller";
    private static final String ACTIVE_AT = "gateway.activeAt";

    private final Duration timeout;
    private final Clock clock;

    /** @param timeout zero or less for none */
    Sessions(Duration timeout, Clock clock) {
        this.timeout = timeout;
        this.clock = clock;
    }

    /** Under a new id, so that an id that was known before signing in is worth nothing after. */
    void start(HttpServletRequest request, Authentication caller) {
        end(request);
        HttpSession session = request.getSession();
        session.setAttribute(ACTIVE_AT, clock.millis());
        session.setAttribute(CALLER, caller);
    }

    void end(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session != null) {
            session.invalidate();
        }
    }

    Optional<Authentication> resume(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null || !(session.getAttribute(CALLER) instanceof Authentication caller)) {
            return Optional.empty();
        }
        if (timeLeft(request).filter(Duration::isNegative).isPresent()) {
            session.invalidate();
            return Optional.empty();
        }
        if (Rules.KEEP_SESSION.matches(request) || !Rules.isFromConsole(request)) {
            session.setAttribute(ACTIVE_AT, clock.millis());
        }
        return Optional.of(caller);
    }

    /** Until the session ends, if the person does nothing. */
    Optional<Duration> timeLeft(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return timeout.toSeconds() > 0 && session != null && session.getAttribute(ACTIVE_AT) instanceof Long activeAt
                ? Optional.of(timeout.minusMillis(clock.millis() - activeAt))
                : Optional.empty();
    }
}
