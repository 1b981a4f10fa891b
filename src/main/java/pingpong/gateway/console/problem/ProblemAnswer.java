package pingpong.gateway.console.problem;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;

/** An error as the management port reports it, whatever the caller said it accepts. */
public record ProblemAnswer(String type, String title, int status, String detail) {
    public static void send(HttpServletResponse response, HttpStatus status, String detail) throws IOException {
        send(response, status, Message.verbatim(detail));
    }

    public static void send(HttpServletResponse response, HttpStatus status, Message detail) throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getOutputStream()
                .write(Json.EXACT.writeValueAsBytes(new ProblemAnswer(
                        "about:blank", status.getReasonPhrase(), status.value(), detail.forCaller())));
    }
}
