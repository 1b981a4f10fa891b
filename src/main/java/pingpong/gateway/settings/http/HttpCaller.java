package pingpong.gateway.settings.http;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.net.URIAuthority;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.springframework.http.HttpHeaders;
import org.springframework.util.function.SingletonSupplier;

/**
 * Makes calls within a time and a size. It follows no redirect, repeats no call and logs nothing of one. Java's
 * settings for proxies and certificates apply.
 */
public final class HttpCaller {
    private static final int MOST_CONNECTIONS = 1000;

    /** The client logs each path, and a query may have a secret. So the path is put in only as the request leaves. */
    private static final String PATH = "pingpong.path";

    /** A thread that looks a name up or reads a socket cannot be interrupted, so the caller's own never does. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "gateway-http");
        thread.setContextClassLoader(HttpCaller.class.getClassLoader());
        thread.setDaemon(true);
        return thread;
    });

    private final Duration timeout;
    private final int mostBytes;
    private final SingletonSupplier<CloseableHttpClient> client;

    /** @param timeout for a whole call, with its reply's body */
    public HttpCaller(Duration timeout, int mostBytes) {
        this.timeout = timeout;
        this.mostBytes = mostBytes;
        this.client = SingletonSupplier.of(() -> client(Timeout.of(timeout)));
    }

    /** Throws a {@link SocketTimeoutException} when the time is up. */
    public HttpReply send(HttpCall call) throws IOException, InterruptedException {
        HttpUriRequestBase request = request(call);
        CloseableHttpClient http = client.obtain();
        try {
            return THREADS.submit(() -> exchange(http, request)).get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new SocketTimeoutException("No reply within " + timeout.toMillis() + " ms");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } finally {
            // It hangs up, unless the reply was read to its end. Closing the reply would read the rest.
            request.cancel();
        }
    }

    private static HttpUriRequestBase request(HttpCall call) {
        URI url = URI.create(call.url().toASCIIString());
        HttpUriRequestBase request = new HttpUriRequestBase(call.method(), url);
        // A signature covers the host without its default port.
        int defaultPort = "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
        request.setAuthority(new URIAuthority(url.getHost(), url.getPort() == defaultPort ? -1 : url.getPort()));
        call.headers().forEach(request::setHeader);
        if (call.body() != null) {
            request.setEntity(new ByteArrayEntity(call.body(), null));
        }
        return request;
    }

    private HttpReply exchange(CloseableHttpClient http, HttpUriRequestBase request) throws IOException {
        HttpClientContext context = HttpClientContext.create();
        context.setAttribute(PATH, request.getPath());
        request.setPath("/");
        ClassicHttpResponse response = http.executeOpen(null, request, context);
        HttpHeaders headers = new HttpHeaders();
        for (Header header : response.getHeaders()) {
            headers.add(header.getName(), header.getValue());
        }
        HttpEntity body = response.getEntity();
        return new HttpReply(
                response.getCode(),
                headers,
                body == null ? new byte[0] : body.getContent().readNBytes(mostBytes + 1));
    }

    private static CloseableHttpClient client(Timeout timeout) {
        return HttpClients.custom()
                .useSystemProperties()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .useSystemProperties()
                        .setConnectionFactory(unbound -> new UnloggedConnection())
                        .setMaxConnTotal(MOST_CONNECTIONS)
                        .setMaxConnPerRoute(MOST_CONNECTIONS)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(timeout)
                                .setSocketTimeout(timeout)
                                // No call is repeated, so none may go to a connection that the server has closed.
                                .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
                                .build())
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setResponseTimeout(timeout)
                        .setProtocolUpgradeEnabled(false)
                        .build())
                .addRequestInterceptorLast(
                        (request, body, context) -> request.setPath((String) context.getAttribute(PATH)))
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableContentCompression()
                .disableCookieManagement()
                .build();
    }
}
