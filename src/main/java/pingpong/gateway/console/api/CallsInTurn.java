package pingpong.gateway.console.api;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.HEAD;
import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.filter.OncePerRequestFilter;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.console.problem.ProblemAnswer;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.worker.Turns;

/**
 * An answer is in memory until its caller has taken it, so one caller gets only a few at a time. Each caller has a line
 * of their own, and so cannot keep an operator waiting.
 */
final class CallsInTurn extends OncePerRequestFilter {
    private static final int READS_AT_ONCE = 6;
    private static final int JOLOKIA_AT_ONCE = 2;
    private static final int MOST_WAITING = 50;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);
    private static final Message BUSY = ConsoleMessages.TOO_MANY_CALLS.with();

    private static final RequestMatcher JOLOKIA = pathPattern("/hawtio/jolokia/**");
    private static final RequestMatcher READS =
            new OrRequestMatcher(pathPattern(GET, "/api/**"), pathPattern(HEAD, "/api/**"));

    /** Reports wait in lines of their own, for minutes. The overview is small, and must answer meanwhile. */
    private static final RequestMatcher EXEMPT = new OrRequestMatcher(
            pathPattern("/api/overview"),
            pathPattern("/api/totals"),
            pathPattern("/api/*.csv"),
            pathPattern("/api/*.xlsx"),
            pathPattern("/api/statements/{id}/findings.*"));

    private final Map<String, Turns> reads = new ConcurrentHashMap<>();
    private final Map<String, Turns> jolokia = new ConcurrentHashMap<>();

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Turns line = lineOf(request);
        Turns.Turn turn;
        try {
            turn = line == null ? () -> {} : line.take();
        } catch (Problem busy) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
            ProblemAnswer.send(response, HttpStatus.SERVICE_UNAVAILABLE, busy.message());
            return;
        }
        try (turn) {
            chain.doFilter(request, response);
        }
    }

    private @Nullable Turns lineOf(HttpServletRequest request) {
        if (JOLOKIA.matches(request)) {
            return lineOf(request, jolokia, JOLOKIA_AT_ONCE);
        }
        return READS.matches(request) && !EXEMPT.matches(request) ? lineOf(request, reads, READS_AT_ONCE) : null;
    }

    private static @Nullable Turns lineOf(HttpServletRequest request, Map<String, Turns> lines, int atOnce) {
        String caller = request.getRemoteUser();
        return caller == null
                ? null
                : lines.computeIfAbsent(caller, unused -> new Turns(atOnce, MOST_WAITING, LONGEST_WAIT, BUSY));
    }
}
