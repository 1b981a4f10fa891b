package pingpong.gateway.console.hawtio;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import javax.management.ObjectName;
import org.jolokia.json.JSONObject;
import org.jolokia.server.core.request.JolokiaExecRequest;
import org.jolokia.server.core.request.JolokiaRequest;
import org.jolokia.server.core.service.api.AbstractJolokiaService;
import org.jolokia.server.core.service.request.RequestInterceptor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** Records who stopped or started a route. Jolokia has no place for a reason, so it comes in the header X-Reason. */
final class RouteAudit extends AbstractJolokiaService<RequestInterceptor> implements RequestInterceptor {
    private static final Logger log = LoggerFactory.getLogger(RouteAudit.class);

    private final AuditTrail audit;

    RouteAudit(AuditTrail audit) {
        super(RequestInterceptor.class, 2);
        this.audit = audit;
    }

    @Override
    public void intercept(JolokiaRequest request, JSONObject answer) {
        if (request instanceof JolokiaExecRequest exec
                && JolokiaPolicy.controlsRoute(exec.getObjectName(), exec.getOperation())) {
            HttpServletRequest http =
                    ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
            Attribution by = new Attribution(http.getRemoteUser(), reason(http.getHeader("X-Reason")));
            String action = exec.getOperation().replace("()", "");
            Message subject = ConsoleMessages.SUBJECT_ROUTE.with(ObjectName.unquote(
                    Objects.requireNonNull(exec.getObjectName().getKeyProperty("name"))));
            try {
                audit.record(by, action, subject, null);
            } catch (RuntimeException e) {
                // It is done already, and a route must be stoppable while the database is away.
                log.error("Not in the audit trail ({}): {} {} by {}", Text.cause(e), action, subject, by);
            }
        }
    }

    private static @Nullable String reason(@Nullable String header) {
        return header == null
                ? null
                : Text.line(UriUtils.decode(header.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8), 500);
    }
}
