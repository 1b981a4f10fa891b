package pingpong.gateway.esb;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.GatewayJar;

/** The shipped nginx configuration, before two stand-ins for nodes that are slow, overloaded or stopped to order. */
@Tag("nginx")
class NginxFaultsIT {
    private static final String CALLBACK = "/pingpong/callback";

    private final int port = GatewayJar.freePort();

    @TempDir
    Path folder;

    @AutoClose
    private StandIn first;

    @AutoClose
    private StandIn second;

    @AutoClose
    private DockerDns dns;

    @AutoClose
    private Nginx nginx;

    @BeforeEach
    void startNodes() throws IOException {
        first = new StandIn(Nginx.FIRST_NODE, port);
        second = new StandIn(Nginx.SECOND_NODE, port);
        dns = new DockerDns(Nginx.FIRST_NODE, Nginx.SECOND_NODE);
    }

    @Test
    void theSlowestAnswerOfANodeComesThrough() throws Exception {
        first.delay = Duration.ofSeconds(8);
        second.delay = first.delay;
        nginx = new Nginx(folder, dns, port);

        assertThat(post(CALLBACK)).isEqualTo(200);
        assertThat(first.paths.size() + second.paths.size()).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunOf503sTakesNoNodeOutOfService(boolean withDocker) throws Exception {
        nginx = withDocker ? new Nginx(folder, dns, port) : new Nginx(folder, dns, withoutDocker());
        first.status = 503;
        second.status = 503;
        for (int i = 0; i < 10; i++) {
            assertThat(post(CALLBACK)).isEqualTo(503);
        }

        first.status = 200;

        for (int i = 0; i < 10; i++) {
            assertThat(post(CALLBACK)).isEqualTo(200);
        }
    }

    @Test
    void nginxStartsWithANodeStoppedAndFollowsWhichNodesRun() throws Exception {
        dns.setRunning(Nginx.FIRST_NODE);
        nginx = new Nginx(folder, dns, port);
        assertThat(post(CALLBACK)).isEqualTo(200);
        assertThat(second.paths).isEmpty();

        first.close();
        dns.setRunning(Nginx.SECOND_NODE);

        await().until(() -> post(CALLBACK) == 200);
        assertThat(second.paths).hasSize(1);
    }

    @Test
    void noPathReachesANodeWithoutBeingRewritten() throws Exception {
        nginx = new Nginx(folder, dns, port);
        dns.setRunning(Nginx.FIRST_NODE);

        for (String path : List.of("/" + CALLBACK, "/pingpong//callback?a", "///pingpong/callback//P1")) {
            assertThat(post(path)).as(path).isEqualTo(200);
        }
        for (String path : List.of(
                "/pingpong/%63allback",
                "/pingpong%2Fcallback",
                CALLBACK + "%2FP1",
                "/api/.." + CALLBACK,
                "/." + CALLBACK,
                CALLBACK + "/../../api")) {
            assertThat(post(path)).as(path).isEqualTo(404);
        }

        assertThat(first.paths).containsExactly("/notify/receive", "/notify/receive?a", "/notify/receive//P1");
    }

    /** What the configuration's comment says to do. */
    private Map<String, String> withoutDocker() {
        return Map.of(
                "#upstream", "upstream",
                "#    server 10.0.0.1:8080", "server " + Nginx.FIRST_NODE + ":" + port,
                "#    server 10.0.0.2:8080", "server " + Nginx.SECOND_NODE + ":" + port,
                "#}", "}",
                "gateways:8080", "gateways");
    }

    private int post(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + nginx.port + path))
                .POST(HttpRequest.BodyPublishers.ofString("{}"))
                .build();
        return nginx.client
                .send(request, HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static final class StandIn implements AutoCloseable {
        final Queue<String> paths = new ConcurrentLinkedQueue<>();
        volatile int status = 200;
        volatile Duration delay = Duration.ZERO;
        private final HttpServer server;

        StandIn(String address, int port) throws IOException {
            server = HttpServer.create(new InetSocketAddress(address, port), 0);
            server.createContext("/", this::answer);
            server.start();
        }

        private void answer(HttpExchange request) throws IOException {
            try (request) {
                paths.add(request.getRequestURI().toString());
                request.getRequestBody().readAllBytes();
                Thread.sleep(delay.toMillis());
                request.sendResponseHeaders(status, -1);
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void close() {
            server.stop(0);
        }
    }
}
