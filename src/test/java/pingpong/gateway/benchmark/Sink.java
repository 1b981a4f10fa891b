package pingpong.gateway.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pingpong.gateway.testing.Gateway;

/** The ERP of the benchmark. It accepts at once, and notes when each order's result first came. */
final class Sink implements AutoCloseable {
    private static final Pattern ORDER_NO = Pattern.compile("\"orderNo\":\"([^\"]+)");

    private final Map<String, Long> arrived = new ConcurrentHashMap<>();
    private final HttpServer server;

    Sink() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        server.createContext("/", call -> {
            Matcher found = ORDER_NO.matcher(new String(call.getRequestBody().readAllBytes(), UTF_8));
            if (found.find()) {
                arrived.putIfAbsent(found.group(1), System.nanoTime());
            }
            call.sendResponseHeaders(204, -1);
            call.close();
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/results";
    }

    /** Waits for them all, and gives each one's {@link System#nanoTime()}. */
    List<Long> await(List<String> orders) {
        return orders.stream()
                .map(orderNo -> {
                    if (!arrived.containsKey(orderNo)) {
                        Gateway.await().atMost(Duration.ofMinutes(5)).until(() -> arrived.containsKey(orderNo));
                    }
                    return arrived.remove(orderNo);
                })
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
