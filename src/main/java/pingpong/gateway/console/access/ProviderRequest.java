package pingpong.gateway.console.access;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.client.AbstractClientHttpRequest;
import org.springframework.http.client.ClientHttpResponse;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.settings.http.HttpCaller;
import pingpong.gateway.settings.http.HttpReply;

/** A call that Spring Security makes to the sign-on provider, sent by the gateway's own client. */
final class ProviderRequest extends AbstractClientHttpRequest {
    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_REDIRECTS = 5;
    private static final HttpCaller HTTP = new HttpCaller(Duration.ofSeconds(5), MOST_BYTES);

    private final URI url;
    private final HttpMethod method;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    ProviderRequest(URI url, HttpMethod method) {
        this.url = url;
        this.method = method;
    }

    @Override
    public HttpMethod getMethod() {
        return method;
    }

    @Override
    public URI getURI() {
        return url;
    }

    @Override
    protected OutputStream getBodyInternal(HttpHeaders headers) {
        return body;
    }

    @Override
    protected ClientHttpResponse executeInternal(HttpHeaders headers) throws IOException {
        Map<String, String> sent = new HashMap<>();
        headers.forEach((name, values) -> sent.put(name, String.join(", ", values)));
        sent.remove(HttpHeaders.CONTENT_LENGTH);
        try {
            HttpReply reply = method.equals(HttpMethod.GET)
                    ? get(url, sent, MOST_REDIRECTS)
                    : HTTP.send(new HttpCall(method.name(), url, sent, body.toByteArray()));
            if (reply.body().length > MOST_BYTES) {
                throw new IOException("The reply is larger than 1 MiB");
            }
            return new Response(reply);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** A provider may have moved its keys. A redirect cannot leave https, or take a token to another server. */
    private static HttpReply get(URI url, Map<String, String> headers, int redirectsLeft)
            throws IOException, InterruptedException {
        HttpReply reply = HTTP.send(new HttpCall("GET", url, headers, null));
        URI location = reply.status() / 100 == 3 ? reply.headers().getLocation() : null;
        URI next = location == null ? null : url.resolve(location);
        if (next == null || redirectsLeft == 0 || !url.getScheme().equals(next.getScheme())) {
            return reply;
        }
        if (!url.getAuthority().equals(next.getAuthority())) {
            headers.remove(HttpHeaders.AUTHORIZATION);
        }
        return get(next, headers, redirectsLeft - 1);
    }

    private record Response(HttpReply reply, InputStream body) implements ClientHttpResponse {
        Response(HttpReply reply) {
            this(reply, new ByteArrayInputStream(reply.body()));
        }

        @Override
        public HttpStatusCode getStatusCode() {
            return HttpStatusCode.valueOf(reply.status());
        }

        @Override
        public String getStatusText() {
            return "";
        }

        @Override
        public HttpHeaders getHeaders() {
            return reply.headers();
        }

        @Override
        public InputStream getBody() {
            return body;
        }

        @Override
        public void close() {}
    }
}
