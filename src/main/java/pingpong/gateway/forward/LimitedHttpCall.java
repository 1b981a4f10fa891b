package pingpong.gateway.forward;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.component.http.HttpEndpoint;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.classic.ExecChainHandler;
import org.apache.hc.core5.concurrent.Cancellable;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.io.entity.BasicHttpEntity;
import pingpong.gateway.handler.Acceptance;
import pingpong.gateway.handler.CallLimits;

/**
 * Holds an HTTP call to its exchange's {@link CallLimits}, and leaves any other call alone. Camel gets the reply's body
 * bounded and decoded, so that nothing in it can turn an accepted result into a failed attempt.
 */
final class LimitedHttpCall implements ExecChainHandler {
    /** The exchange property with the latest reply's text if it was a refusal. */
    public static final String REFUSAL = "gatewayRefusal";

    private static final int MOST_BYTES = 8 << 20;

    /** A refusal needs only its reason. An ignored body is read only so that its connection can be used again. */
    private static final int MOST_BYTES_IF_UNUSED = 64 << 10;

    private static final Duration WAIT_IF_UNUSED = Duration.ofSeconds(1);

    private final HttpEndpoint endpoint;

    LimitedHttpCall(HttpEndpoint endpoint) {
        this.endpoint = endpoint;
    }

    @Override
    public ClassicHttpResponse execute(ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
            throws IOException, HttpException {
        Exchange exchange = HttpEndpoints.exchangeOf(scope);
        CallLimits limits = exchange == null ? null : CallLimits.of(exchange);
        if (exchange == null || limits == null) {
            return chain.proceed(request, scope);
        }
        if (leavesResultOut(request, scope, exchange)) {
            throw new IOException("The address has a query, so this step would send a GET without the result."
                    + " Add httpMethod=POST to it, or httpMethod=GET if it only looks something up");
        }
        ClassicHttpResponse response = sendInTime(request, scope, chain, limits);
        boolean success = response.getCode() / 100 == 2;
        Acceptance acceptance = limits.acceptance();
        boolean used = success && (acceptance != null || !endpoint.isIgnoreResponseBody());
        // The other half of the time is for the steps that follow.
        Duration wait = limits.remaining().dividedBy(2);
        ReplyBody body = ReplyBody.read(
                response.getEntity(),
                scope.execRuntime,
                used ? MOST_BYTES : MOST_BYTES_IF_UNUSED,
                used || !success || wait.compareTo(WAIT_IF_UNUSED) < 0 ? wait : WAIT_IF_UNUSED);
        if (success
                && !endpoint.isIgnoreResponseBody()
                && !body.isComplete()
                && request.getMethod().equals("GET")) {
            throw new IOException("The reply to a GET broke off, came too slowly, or is larger than 8 MiB");
        }
        exchange.setProperty("replyComplete", body.isComplete());
        byte[] bytes = body.bytes();
        ContentType type = replaceBody(response, bytes);
        String text = success && acceptance == null ? "" : new String(bytes, type.getCharset(UTF_8));
        boolean unmet = success && acceptance != null && !acceptance.isMetBy(text);
        exchange.setProperty(REFUSAL, unmet || !success ? text : null);
        if (unmet || wouldFollowWithoutResult(request, response)) {
            String address = request.getScheme() + "://" + request.getAuthority();
            // Camel unwraps this, and fails the step as it does for a bad status.
            throw new RuntimeCamelException(new HttpOperationFailedException(
                    HostAlias.decode(address), response.getCode(), response.getReasonPhrase(), null, Map.of(), text));
        }
        return response;
    }

    /** The check of the routes finds this too, but not in a computed address or an application's own route. */
    private boolean leavesResultOut(ClassicHttpRequest request, ExecChain.Scope scope, Exchange exchange) {
        // Only the request that Camel made can be cancelled, and not one that follows a redirect.
        return request.getMethod().equals("GET")
                && scope.originalRequest instanceof Cancellable
                && String.valueOf(request.getPath()).contains("?")
                && endpoint.getHttpMethod() == null
                && exchange.getMessage().getHeader(Exchange.HTTP_METHOD) == null
                && exchange.getMessage().getBody() != null
                // A step that asks for a reply, as enrich does, is meant to fetch.
                && !exchange.getPattern().isOutCapable();
    }

    /** The client follows these with a GET. A 303 is followed too, but it says that the POST was accepted. */
    private boolean wouldFollowWithoutResult(ClassicHttpRequest request, ClassicHttpResponse response) {
        return endpoint.isFollowRedirects()
                && request.getMethod().equals("POST")
                && (response.getCode() == 301 || response.getCode() == 302);
    }

    private static ClassicHttpResponse sendInTime(
            ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain, CallLimits limits)
            throws IOException, HttpException {
        if (!limits.remaining().isNegative()) {
            Alarm deadline = new Alarm(
                    limits.remaining(),
                    scope.originalRequest instanceof Cancellable call
                            ? call::cancel
                            : scope.execRuntime::discardEndpoint);
            try (deadline) {
                return chain.proceed(request, scope);
            } catch (IOException | IllegalStateException e) {
                if (!deadline.hasRung()) {
                    throw e;
                }
            }
        }
        throw new SocketTimeoutException(CallLimits.missed(limits.deadline()));
    }

    /** Drops a charset that Java does not know, on which Camel would fail. */
    private static ContentType replaceBody(ClassicHttpResponse response, byte[] bytes) {
        Header header = response.getFirstHeader(HttpHeaders.CONTENT_TYPE);
        ContentType given = header == null ? null : ContentType.parseLenient(header.getValue());
        if (given != null && given.getCharset() == null && given.getParameter("charset") != null) {
            response.setHeader(HttpHeaders.CONTENT_TYPE, given.getMimeType());
        }
        if (response.getEntity() != null) {
            response.setEntity(new BasicHttpEntity(new ByteArrayInputStream(bytes), bytes.length, given));
        }
        return given == null ? ContentType.APPLICATION_JSON : given;
    }
}
