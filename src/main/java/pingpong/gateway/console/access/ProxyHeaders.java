package pingpong.gateway.console.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.ForwardedHeaderFilter;
import pingpong.gateway.console.problem.ProblemAnswer;

/**
 * Learns from a proxy's headers which address the browser used, for the path of cookies and for the way back from the
 * sign-on provider. X-Forwarded-For is not believed: a guesser of passwords could give a new address each time.
 */
final class ProxyHeaders extends ForwardedHeaderFilter {
    private static final Pattern PREFIX = Pattern.compile("(?:/(?:[\\w.~-]|%\\p{XDigit}{2})++)*+/?");

    ProxyHeaders() {
        setRelativeRedirects(true);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String prefix = request.getHeader("X-Forwarded-Prefix");
        if (prefix != null && !PREFIX.matcher(prefix).matches()) {
            ProblemAnswer.send(response, HttpStatus.BAD_REQUEST, "X-Forwarded-Prefix must be a path such as /gateway");
            return;
        }
        super.doFilterInternal(
                request,
                response,
                (forwarded, answer) -> chain.doFilter(
                        new HttpServletRequestWrapper((HttpServletRequest) forwarded) {
                            @Override
                            public String getRemoteAddr() {
                                return request.getRemoteAddr();
                            }

                            /** Given X-Forwarded-Proto alone, Spring would drop the port that the Host header has. */
                            @Override
                            public int getServerPort() {
                                return portIsInHostHeader(request) ? request.getServerPort() : super.getServerPort();
                            }
                        },
                        answer));
    }

    private static boolean portIsInHostHeader(HttpServletRequest request) {
        return Stream.of("Forwarded", "X-Forwarded-Host", "X-Forwarded-Port")
                        .allMatch(name -> request.getHeader(name) == null)
                && String.valueOf(request.getHeader(HttpHeaders.HOST)).endsWith(":" + request.getServerPort());
    }
}
