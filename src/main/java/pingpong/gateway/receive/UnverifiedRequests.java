package pingpong.gateway.receive;

import jakarta.servlet.http.HttpServletRequest;
import java.util.stream.Stream;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** Records what is refused before its signature is looked at. If it names our app id, it may well be PingPong's. */
record UnverifiedRequests(Refusals refusals, String keyId) {
    void refused(HttpServletRequest request, Refused refused) {
        refusals.add(refused, namesUs(request));
    }

    /** Anyone may ask for any path, so the others leave no trace. */
    void notFound(HttpServletRequest request, String receivingPath) {
        if (request.getMethod().equals("POST") && namesUs(request)) {
            refusals.add(
                    new Refused(
                            Reason.WRONG_PATH,
                            ReceiveMessages.WRONG_PATH.with(Text.line(request.getRequestURI(), 200), receivingPath),
                            ReceiveMessages.WRONG_PATH_REMEDY.with(receivingPath)),
                    true);
        }
    }

    void notPost(HttpServletRequest request) {
        if (namesUs(request)) {
            refusals.add(
                    new Refused(
                            Reason.WRONG_METHOD,
                            ReceiveMessages.WRONG_METHOD.with(Text.line(request.getMethod(), 20)),
                            ReceiveMessages.WRONG_METHOD_REMEDY.with()),
                    true);
        }
    }

    private boolean namesUs(HttpServletRequest request) {
        return Stream.of("signature", "authorization")
                .map(request::getHeader)
                .anyMatch(value -> value != null && value.contains(keyId));
    }
}
