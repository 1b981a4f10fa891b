package pingpong.gateway.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Clock;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import pingpong.gateway.client.internal.QueryOutcome;
import pingpong.gateway.http.HttpCall;
import pingpong.gateway.http.HttpCaller;
import pingpong.gateway.http.HttpReply;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.text.Text;

/**
 * HTTP to PingPong. It does not go through a Camel endpoint, whose address, headers and failures show in JMX and in
 * logs. Redirects are not followed, since they would take the credentials elsewhere.
 */
final class ApiCaller {
    private final HttpCaller http;
    private final PingPongSettings pingPong;
    private final ClientSettings settings;
    private final Clock clock;

    ApiCaller(PingPongSettings pingPong, ClientSettings settings, Clock clock) {
        this.pingPong = pingPong;
        this.settings = settings;
        this.clock = clock;
        this.http = new HttpCaller(settings.timeout(), ApiResponse.MOST_BYTES);
    }

    /** Sends the request that {@code request} makes for the full address of {@code path}. */
    ApiResponse call(String path, Function<URI, HttpCall> request) throws NoAnswer {
        HttpCall call;
        try {
            URI url = URI.create(String.valueOf(pingPong.apiUrl()).replaceFirst("/+$", "") + path);
            call = request.apply(url);
        } catch (IllegalArgumentException e) {
            throw new NoAnswer(
                    QueryOutcome.SETUP_FAULT, "PINGPONG_API_URL and " + path + " do not make a usable address");
        }
        try {
            HttpReply reply = http.send(call);
            return new ApiResponse(
                    reply.status(), requireNonNullElse(reply.headers().getFirst("Retry-After"), ""), reply.body());
        } catch (SocketTimeoutException e) {
            throw new NoAnswer(QueryOutcome.FAILED, "PingPong did not answer within gateway.client.timeout");
        } catch (IOException e) {
            // The class alone: the message of a protocol error quotes what came back.
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            throw new NoAnswer(
                    QueryOutcome.FAILED,
                    "PingPong could not be reached (" + cause.getClass().getSimpleName() + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(QueryOutcome.FAILED, "The gateway stopped before PingPong answered");
        }
    }

    int code(ApiResponse response) {
        return response.code(settings.noSuchOrderCodes());
    }

    /** What a response without the wanted data means. {@code token} is the one that was sent, or empty. */
    NoAnswer refusal(String path, ApiResponse response, String token) {
        int code = code(response);
        String said = " (" + describe(response, token) + ")";
        if (code == 429) {
            return new NoAnswer(
                    QueryOutcome.RATE_LIMITED,
                    "PingPong asked for fewer calls" + said,
                    response.pause(clock.instant()));
        }
        if (code == 403) {
            return new NoAnswer(
                    QueryOutcome.SETUP_FAULT,
                    "PingPong forbids " + path + ": have it allow this gateway's IP address and this call" + said);
        }
        if (code == 404 || code / 100 == 3) {
            return new NoAnswer(
                    QueryOutcome.SETUP_FAULT,
                    "PingPong has no " + path + ": check PINGPONG_API_URL and this path" + said);
        }
        return new NoAnswer(QueryOutcome.FAILED, "PingPong's answer has no data" + said);
    }

    /** PingPong's own words, which may repeat the credentials that it was sent. */
    String describe(ApiResponse response, String token) {
        String text = response.describe()
                .replace(pingPong.appSecret(), "***")
                .replace(URLEncoder.encode(pingPong.appSecret(), UTF_8), "***");
        return Text.line(token.isEmpty() ? text : text.replace(token, "***"), 200);
    }
}
