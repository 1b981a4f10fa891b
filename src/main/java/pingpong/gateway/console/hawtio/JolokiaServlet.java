package pingpong.gateway.console.hawtio;

import jakarta.servlet.ServletConfig;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jolokia.server.core.http.AgentServlet;
import org.jolokia.server.core.service.api.JolokiaService;
import org.jolokia.server.core.service.api.JolokiaServiceManager;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import pingpong.gateway.console.problem.ProblemAnswer;
import pingpong.gateway.problem.text.Text;
import tools.jackson.core.JacksonException;

final class JolokiaServlet extends AgentServlet {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_REQUEST = 8 << 20;

    private final transient List<JolokiaService<?>> additions;

    JolokiaServlet(JolokiaPolicy policy, List<JolokiaService<?>> additions) {
        super(policy);
        this.additions = additions;
    }

    @Override
    protected void initServices(ServletConfig config, JolokiaServiceManager services) {
        super.initServices(config, services);
        additions.forEach(services::addService);
    }

    /** This is how {@link RouteAudit} finds the caller: Jolokia does not pass the request on. */
    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        byte[] body = request.getInputStream().readNBytes(LONGEST_REQUEST + 1);
        try {
            if (body.length > LONGEST_REQUEST || !JolokiaLimits.allow(body)) {
                ProblemAnswer.send(response, HttpStatus.CONTENT_TOO_LARGE, JolokiaLimits.STATED);
                return;
            }
        } catch (JacksonException e) {
            ProblemAnswer.send(
                    response,
                    HttpStatus.BAD_REQUEST,
                    "The body is not JSON: " + Text.line(e.getOriginalMessage(), 200));
            return;
        }
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        try {
            super.doPost(new ReadableAttributes(request, body), response);
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
    }

    /** Hawtio finds Jolokia by a GET for its version. Any other GET could stop a route from a link on another site. */
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String path = request.getPathInfo();
        if (request.getQueryString() == null && (path == null || path.equals("/") || path.equals("/version"))) {
            super.doGet(request, response);
        } else {
            response.setHeader(HttpHeaders.ALLOW, "POST");
            ProblemAnswer.send(response, HttpStatus.METHOD_NOT_ALLOWED, "Send Jolokia's requests by POST");
        }
    }
}
