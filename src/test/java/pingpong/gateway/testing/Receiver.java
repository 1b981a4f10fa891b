package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** An HTTP destination on loopback. It answers 200, unless told otherwise for requests that contain some text. */
public final class Receiver implements AutoCloseable {
    public static final int HANG = 0;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Queue<HttpExchange> hanging = new ConcurrentLinkedQueue<>();
    private final Map<String, Integer> statuses = new ConcurrentHashMap<>();
    private final Map<String, HttpHandler> replies = new ConcurrentHashMap<>();

    public record Request(String method, URI uri, Headers headers, String body) {
        public JsonNode json() {
            return Json.EXACT.readTree(body);
        }

        public void verify(String secret) throws Exception {
            new Webhook(secret).verify(body, headers);
        }

        public boolean has(String text) {
            return (uri + " " + body).contains(text);
        }
    }

    public Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        server.setExecutor(threads);
        server.createContext("/", this::take);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    public void answer(String containing, int status) {
        statuses.put(containing, status);
    }

    public void answer(String containing, HttpHandler reply) {
        replies.put(containing, reply);
    }

    /** @param headers names and values */
    public static HttpHandler reply(int status, byte[] body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body);
        };
    }

    /** Answers 200 from now on, to what hangs too. */
    public void fix() throws IOException {
        statuses.clear();
        replies.clear();
        while (!hanging.isEmpty()) {
            try (HttpExchange exchange = hanging.remove()) {
                exchange.sendResponseHeaders(200, -1);
            } catch (IOException closed) {
                // The gateway has given this call up.
            }
        }
    }

    public List<Request> requests(String path, String containing) {
        return requests.stream()
                .filter(request -> request.uri.getPath().equals(path) && request.has(containing))
                .toList();
    }

    /** Waits until there have been at least this many. */
    public List<Request> await(String path, String containing, int count) {
        return Gateway.await().until(() -> requests(path, containing), list -> list.size() >= count);
    }

    private void take(HttpExchange exchange) throws IOException {
        Request request = new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI(),
                exchange.getRequestHeaders(),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        int status = statuses.entrySet().stream()
                .filter(rule -> request.has(rule.getKey()))
                .mapToInt(Map.Entry::getValue)
                .findFirst()
                .orElse(200);
        if (status == HANG) {
            hanging.add(exchange);
            requests.add(request);
            return;
        }
        requests.add(request);
        try (exchange) {
            for (Map.Entry<String, HttpHandler> reply : replies.entrySet()) {
                if (request.has(reply.getKey())) {
                    reply.getValue().handle(exchange);
                    return;
                }
            }
            exchange.getResponseHeaders().add("Location", "/sign-in");
            exchange.sendResponseHeaders(status, -1);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
