package pingpong.gateway.reconcile.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.settings.http.HttpCaller;
import pingpong.gateway.settings.http.HttpReply;

/**
 * HTTP to PingPong. It does not go through a Camel endpoint, whose address, headers and failures show in JMX and in
 * logs. Redirects are not followed, since they would take the credentials elsewhere.
 */
final class ApiCaller {
    private final HttpCaller http;
    private final PingPongSettings pingPong;
    private final ClientSettings settings;
    private final DatabaseClock clock;

    ApiCaller(PingPongSettings pingPong, ClientSettings settings, DatabaseClock clock) {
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
            throw new NoAnswer(QueryOutcome.SETUP_FAULT, ClientMessages.API_ADDRESS_UNUSABLE.with(path));
        }
        try {
            HttpReply reply = http.send(call);
            return new ApiResponse(
                    reply.status(), requireNonNullElse(reply.headers().getFirst("Retry-After"), ""), reply.body());
        } catch (SocketTimeoutException e) {
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.PINGPONG_TOO_SLOW.with());
        } catch (IOException e) {
            // The class alone: the message of a protocol error quotes what came back.
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            throw new NoAnswer(
                    QueryOutcome.FAILED,
                    ClientMessages.PINGPONG_UNREACHABLE.with(cause.getClass().getSimpleName()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.STOPPED_BEFORE_ANSWER.with());
        }
    }

    int code(ApiResponse response) {
        return response.code(settings.noSuchOrderCodes());
    }

    /** What a response without the wanted data means. {@code token} is the one that was sent, or empty. */
    NoAnswer refusal(String path, ApiResponse response, String token) {
        int code = code(response);
        Message said = describe(response, token);
        if (code == 429) {
            return new NoAnswer(
                    QueryOutcome.RATE_LIMITED, ClientMessages.RATE_LIMITED.with(said), response.pause(clock.instant()));
        }
        if (code == 403) {
            return new NoAnswer(QueryOutcome.SETUP_FAULT, ClientMessages.CALL_FORBIDDEN.with(path, said));
        }
        if (code == 404 || code / 100 == 3) {
            return new NoAnswer(QueryOutcome.SETUP_FAULT, ClientMessages.PATH_NOT_FOUND.with(path, said));
        }
        return new NoAnswer(QueryOutcome.FAILED, ClientMessages.ANSWER_WITHOUT_DATA.with(said));
    }

    /** PingPong's own words, which may repeat the credentials that it was sent. */
    Message describe(ApiResponse response, String token) {
        return response.describe()
                .map(text -> text.replace(pingPong.appSecret(), "***")
                        .replace(URLEncoder.encode(pingPong.appSecret(), UTF_8), "***"))
                .map(text -> token.isEmpty() ? text : text.replace(token, "***"))
                .line(200);
    }
}
