package pingpong.gateway.console.api;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import pingpong.gateway.problem.text.Language;

/** Has a call answered in Chinese if that is its first choice in Accept-Language. */
final class LanguageFilter extends HttpFilter {
    private static final long serialVersionUID = 1;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        // With no language in the header, the container gives this machine's own.
        String asked = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE);
        if (asked != null
                && asked.contains("zh")
                && request.getLocale().getLanguage().equals("zh")) {
            Language.CHINESE.useForCaller();
        }
        try {
            chain.doFilter(request, response);
        } finally {
            Language.forgetCaller();
        }
    }
}
