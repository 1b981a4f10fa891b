package pingpong.gateway.cli.demo;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** Stands for the system that the handlers send to. */
final class Erp implements AutoCloseable {
    private final HttpServer server;
    private final List<JsonNode> booked = new CopyOnWriteArrayList<>();
    private final AtomicInteger failuresLeft = new AtomicInteger();
    private volatile Consumer<JsonNode> onResult = booked::add;

    Erp() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::take);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/results";
    }

    void failNext(int calls) {
        failuresLeft.set(calls);
    }

    List<JsonNode> booked(String orderNo) {
        return booked.stream()
                .filter(result -> result.path("orderNo").asString().equals(orderNo))
                .toList();
    }

    /** From now on results go here, and are no longer kept. */
    void passTo(Consumer<JsonNode> listener) {
        onResult = listener;
    }

    private void take(HttpExchange call) throws IOException {
        try (call) {
            JsonNode result = Json.EXACT.readTree(call.getRequestBody());
            boolean fails = failuresLeft.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
            if (!fails) {
                onResult.accept(result);
            }
            call.sendResponseHeaders(fails ? 503 : 204, -1);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
