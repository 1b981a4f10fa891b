package pingpong.gateway.console.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.authentication.www.BasicAuthenticationConverter;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds the caller by HTTP Basic, a bearer token or a session. No session comes of the first two. */
final class CredentialsFilter extends OncePerRequestFilter {
    private static final String BEARER = "Bearer ";

    private final BasicAuthenticationConverter basic = new BasicAuthenticationConverter();
    private final Users users;
    private final Tokens tokens;
    private final Sessions sessions;

    CredentialsFilter(Users users, Tokens tokens, Sessions sessions) {
        this.sessions = sessions;
        this.users = users;
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        try {
            Authentication caller = header == null ? sessions.resume(request).orElse(null) : caller(header, request);
            SecurityContextHolder.setContext(
                    caller == null ? new SecurityContextImpl() : new SecurityContextImpl(caller));
        } catch (AuthenticationException failure) {
            Denials.unknown(request, response, failure);
            return;
        }
        chain.doFilter(request, response);
    }

    private Authentication caller(String header, HttpServletRequest request) {
        if (StringUtils.startsWithIgnoreCase(header, BEARER)) {
            return tokens.check(header.substring(BEARER.length()).strip());
        }
        Authentication given = basic.convert(request);
        if (given == null) {
            throw new BadCredentialsException("The Authorization header must begin with Basic or Bearer");
        }
        return users.check(given.getName(), String.valueOf(given.getCredentials()), request.getRemoteAddr());
    }
}
