package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;
import org.apache.camel.component.direct.DirectConsumerNotAvailableException;
import org.apache.camel.util.ObjectHelper;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.Ordered;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.support.SQLStateSQLExceptionTranslator;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.console.problem.ProblemAnswer;
import pingpong.gateway.database.PoolOptions;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** Turns every failure of a call into an RFC 9457 problem. */
final class Problems implements HandlerExceptionResolver, Ordered {
    private static final Logger log = LoggerFactory.getLogger(Problems.class);

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (response.isCommitted()) {
            log.debug("The caller has left", failure);
            return new ModelAndView();
        }
        try {
            response.resetBuffer();
            answer(request, response, failure);
        } catch (IOException gone) {
            log.debug("The caller has left", gone);
        }
        return new ModelAndView();
    }

    /** JPA's failures are not translated by Spring, so the driver's own exception is looked at too. */
    private static boolean isOutage(Exception failure) {
        SQLException driver = ObjectHelper.getException(SQLException.class, failure);
        return isTemporary(failure)
                || (driver != null
                        && (PoolOptions.isReadOnly(driver)
                                || isTemporary(new SQLStateSQLExceptionTranslator().translate("", null, driver))));
    }

    private static boolean isTemporary(@Nullable Exception failure) {
        return failure instanceof DataAccessResourceFailureException
                || failure instanceof TransientDataAccessException
                || failure instanceof TransactionException;
    }

    private static void answer(HttpServletRequest request, HttpServletResponse response, Exception failure)
            throws IOException {
        if (failure instanceof Problem problem) {
            if (problem.status() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
                response.setHeader(HttpHeaders.RETRY_AFTER, "30");
            }
            ProblemAnswer.send(response, HttpStatus.valueOf(problem.status()), problem.message());
        } else if (failure instanceof ErrorResponse error) {
            HttpStatus status = HttpStatus.valueOf(error.getStatusCode().value());
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            ProblemAnswer.send(
                    response,
                    status,
                    status == HttpStatus.NOT_FOUND
                            ? ConsoleMessages.NO_SUCH_ADDRESS.with()
                            : ExceptionMessages.find(failure)
                                    .orElseGet(() -> Message.verbatim(Objects.requireNonNullElse(
                                            error.getBody().getDetail(), status.getReasonPhrase()))));
        } else if (isOutage(failure)) {
            log.warn("A call of the API found the database unavailable: {}", Text.cause(failure));
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
            ProblemAnswer.send(response, HttpStatus.SERVICE_UNAVAILABLE, ConsoleMessages.DATABASE_UNAVAILABLE.with());
        } else if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof DirectConsumerNotAvailableException) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
            ProblemAnswer.send(response, HttpStatus.SERVICE_UNAVAILABLE, ConsoleMessages.REGISTER_ROUTE_STOPPED.with());
        } else if (failure instanceof IOException) {
            ProblemAnswer.send(
                    response, HttpStatus.BAD_REQUEST, ConsoleMessages.BODY_BROKE_OFF.with(Text.cause(failure)));
        } else {
            log.error("{} {} failed", request.getMethod(), Text.line(request.getRequestURI(), 300), failure);
            ProblemAnswer.send(response, HttpStatus.INTERNAL_SERVER_ERROR, ConsoleMessages.GATEWAY_FAILED.with());
        }
    }
}
