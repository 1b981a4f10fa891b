package pingpong.gateway.settings.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class HttpCallerTest {
    private final HttpCaller http = new HttpCaller(Duration.ofSeconds(20), 1000);
    private HttpServer server;

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void itHangsUpOnABodyThatIsTooLarge() throws Exception {
        CompletableFuture<IOException> hungUp = new CompletableFuture<>();
        URI url = serve(call -> {
            call.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    call.getResponseBody().write(new byte[4096]);
                }
            } catch (IOException e) {
                hungUp.complete(e);
            }
        });

        assertThat(http.send(HttpCall.get(url)).body()).hasSize(1001);
        assertThat(hungUp).succeedsWithin(Duration.ofSeconds(20));
    }

    @Test
    void theTimeLimitCoversTheBody() throws Exception {
        URI url = serve(call -> call.sendResponseHeaders(200, 10));

        assertThatThrownBy(() -> new HttpCaller(Duration.ofMillis(300), 1000).send(HttpCall.get(url)))
                .isInstanceOf(SocketTimeoutException.class);
    }

    @Test
    void aRedirectIsNotFollowedAndTheConnectionIsUsedAgain() throws Exception {
        Set<Integer> ports = ConcurrentHashMap.newKeySet();
        URI url = serve(call -> {
            ports.add(call.getRemoteAddress().getPort());
            call.getResponseHeaders().add("Location", "/elsewhere");
            call.sendResponseHeaders(302, 1);
            call.getResponseBody().write('x');
            call.close();
        });

        assertThat(http.send(HttpCall.get(url)).status()).isEqualTo(302);
        assertThat(http.send(HttpCall.get(url)).status()).isEqualTo(302);
        assertThat(ports).hasSize(1);
    }

    @Test
    void theClientsDebugLogHasNothingOfACall() throws Exception {
        URI url = serve(call -> {
            byte[] echo = (call.getRequestURI() + " " + call.getRequestHeaders().getFirst("Authorization") + " "
                            + new String(call.getRequestBody().readAllBytes(), UTF_8))
                    .getBytes(UTF_8);
            call.sendResponseHeaders(200, echo.length);
            call.getResponseBody().write(echo);
            call.close();
        });
        Logger logger = (Logger) LoggerFactory.getLogger("org.apache.hc");
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        logger.setLevel(Level.TRACE);
        try {
            HttpCall call = HttpCall.json("POST", url.resolve("/a?b=s3cret"), "s3cret".getBytes(UTF_8))
                    .with(Map.of("Authorization", "s3cret"));

            assertThat(http.send(call).text()).isEqualTo("/a?b=s3cret s3cret s3cret");
        } finally {
            logger.setLevel(null);
            logger.detachAppender(log);
        }
        assertThat(log.list)
                .map(ILoggingEvent::getFormattedMessage)
                .isNotEmpty()
                .noneMatch(line -> line.contains("s3cret"));
    }

    @Test
    void javasProxySettingsApply() throws Exception {
        CompletableFuture<String> asked = new CompletableFuture<>();
        URI proxy = serve(call -> {
            asked.complete(call.getRequestURI() + " " + call.getRequestHeaders().getFirst("Host"));
            call.sendResponseHeaders(204, -1);
        });
        System.setProperty("http.proxyHost", proxy.getHost());
        System.setProperty("http.proxyPort", String.valueOf(proxy.getPort()));
        try {
            // Only the proxy is contacted. Calls to loopback, as other tests make them, never use one.
            http.send(HttpCall.get(URI.create("http://api.invalid:80/a?b=c")));
        } finally {
            System.clearProperty("http.proxyHost");
            System.clearProperty("http.proxyPort");
        }

        assertThat(asked).isCompletedWithValue("http://api.invalid/a?b=c api.invalid");
    }

    private URI serve(HttpHandler handler) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", handler);
        server.start();
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }
}
