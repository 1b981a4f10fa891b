package pingpong.gateway.console.access;

import static org.springframework.http.HttpMethod.POST;
import static org.springframework.http.HttpMethod.PUT;
import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** The role that each call needs. What is not listed needs read if it is a GET, and operate otherwise. */
final class Rules {
    static final RequestMatcher METRICS = pathPattern("/actuator/prometheus");
    static final RequestMatcher SIGN_IN = pathPattern(POST, "/hawtio/auth/login");

    static final RequestMatcher KEEP_SESSION = pathPattern("/hawtio/refresh");

    /** A page loads many of these, and none needs its session to be read. */
    static final RequestMatcher FILES = new OrRequestMatcher(
            pathPattern("/hawtio/static/**"), pathPattern("/hawtio/img/**"), pathPattern("/hawtio/pingpong-plugin/**"));

    private static final RequestMatcher HAWTIO = pathPattern("/hawtio/**");

    /** Jolokia is read by POST as well; its own policy decides what may be done there. */
    private static final RequestMatcher SIGNED_IN =
            new OrRequestMatcher(pathPattern("/hawtio/jolokia/**"), pathPattern("/hawtio/user"), KEEP_SESSION);

    /** Hawtio's files hold no data, and include its sign-in page. */
    private static final RequestMatcher OPEN = new OrRequestMatcher(
            pathPattern("/"),
            pathPattern("/favicon.ico"),
            HAWTIO,
            pathPattern("/actuator/health/**"),
            pathPattern("/api/openapi.json"));

    private static final RequestMatcher REGISTRATION = new OrRequestMatcher(
            pathPattern(PUT, "/api/orders/{kind}/{orderNo}"),
            pathPattern(POST, "/api/orders/import"),
            pathPattern(POST, "/api/orders/{kind}/{orderNo}/amend"),
            pathPattern(POST, "/api/orders/{kind}/{orderNo}/cancel"));

    /** These take a file, and change no order, result or delivery. */
    private static final RequestMatcher READS_A_FILE =
            new OrRequestMatcher(pathPattern(POST, "/api/statements"), pathPattern(POST, "/api/columns"));

    private Rules() {}

    /** Empty where anyone may call. */
    static Optional<Role> roleFor(HttpServletRequest request) {
        if (REGISTRATION.matches(request)) {
            return Optional.of(Role.REGISTER);
        }
        if (SIGNED_IN.matches(request) || READS_A_FILE.matches(request)) {
            return Optional.of(Role.READ);
        }
        if (changes(request)) {
            return SIGN_IN.matches(request) ? Optional.empty() : Optional.of(Role.OPERATE);
        }
        return OPEN.matches(request) ? Optional.empty() : Optional.of(Role.READ);
    }

    private static boolean changes(HttpServletRequest request) {
        return CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request);
    }

    static boolean isFromConsole(HttpServletRequest request) {
        return HAWTIO.matches(request) || request.getHeader("X-Requested-With") != null;
    }
}
