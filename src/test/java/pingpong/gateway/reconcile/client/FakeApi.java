package pingpong.gateway.reconcile.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** An API that says whatever a test wants, for the answers that the sandbox is too well behaved to give. */
public final class FakeApi implements AutoCloseable {
    public static final String TOKEN = "t0ken-of-the-test";

    public final AtomicInteger tokenCalls = new AtomicInteger();
    public volatile HttpHandler token =
            saying(200, "{\"code\":\"0000\",\"data\":{\"access_token\":\"" + TOKEN + "\",\"expires_in\":\"7200\"}}");
    public volatile HttpHandler query = saying(200, "{\"code\":200,\"data\":{}}");

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    public FakeApi() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", call -> {
            try (call) {
                if (call.getRequestURI().getPath().endsWith("/token/get")) {
                    tokenCalls.incrementAndGet();
                    token.handle(call);
                } else {
                    query.handle(call);
                }
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    public static HttpHandler saying(int status, String body) {
        return call -> say(call, status, body);
    }

    public static void say(HttpExchange call, int status, String body) throws IOException {
        call.sendResponseHeaders(status, 0);
        call.getResponseBody().write(body.getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
