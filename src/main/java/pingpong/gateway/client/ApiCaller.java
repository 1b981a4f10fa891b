package pingpong.gateway.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.springframework.util.function.SingletonSupplier;
import pingpong.gateway.client.internal.QueryOutcome;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.text.Message;

/**
 * HTTP to PingPong. It does not go through a Camel endpoint, whose address, headers and failures show in JMX and in
 * logs. Redirects are not followed, since they would take the credentials elsewhere.
 */
final class ApiCaller {
    /** It spells out each address, and a token's has the secret. Kept in a field, or its level would be forgotten. */
    private static final Logger JDK_TRACE = Logger.getLogger("jdk.internal.httpclient.debug");

    private final SingletonSupplier<HttpClient> http = SingletonSupplier.of(
            () -> HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    private final PingPongSettings pingPong;
    private final ClientSettings settings;
    private final DatabaseClock clock;

    ApiCaller(PingPongSettings pingPong, ClientSettings settings, DatabaseClock clock) {
        this.pingPong = pingPong;
        this.settings = settings;
        this.clock = clock;
        JDK_TRACE.setLevel(Level.INFO);
    }

    /** Sends the request that {@code request} makes for the full address of {@code path}. */
    ApiResponse call(String path, Function<URI, HttpRequest.Builder> request) throws NoAnswer {
        CompletableFuture<HttpResponse<byte[]>> call;
        try {
            URI url = URI.create(String.valueOf(pingPong.apiUrl()).replaceFirst("/+$", "") + path);
            call = http.obtain().sendAsync(request.apply(url).build(), head -> new CappedBody());
        } catch (IllegalArgumentException e) {
            throw new NoAnswer(QueryOutcome.SETUP_FAULT, ClientMessages.API_ADDRESS_UNUSABLE.with(path));
        }
        try {
            HttpResponse<byte[]> response = call.get(settings.timeout().toMillis(), MILLISECONDS);
            return new ApiResponse(
                    response.statusCode(),
                    response.headers().firstValue("Retry-After").orElse(""),
                    response.body());
        } catch (TimeoutException e) {
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.PINGPONG_TOO_SLOW.with());
        } catch (ExecutionException e) {
            // The class alone: the message of a protocol error quotes what came back.
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new NoAnswer(
                    QueryOutcome.FAILED,
                    ClientMessages.PINGPONG_UNREACHABLE.with(cause.getClass().getSimpleName()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.STOPPED_BEFORE_ANSWER.with());
        } finally {
            call.cancel(true);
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
