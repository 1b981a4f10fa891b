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

/** Takes HTTP Basic or a bearer token, for this one call: no session comes of either. */
final class CredentialsFilter extends OncePerRequestFilter {
    private static final String BEARER = "Bearer ";

    private final BasicAuthenticationConverter basic = new BasicAuthenticationConverter();
    private final Users users;
    private final Tokens tokens;

    CredentialsFilter(Users users, Tokens tokens) {
        this.users = users;
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null) {
            try {
                SecurityContextHolder.setContext(new SecurityContextImpl(caller(header, request)));
            } catch (AuthenticationException failure) {
                Denials.unknown(request, response, failure);
                return;
            }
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
