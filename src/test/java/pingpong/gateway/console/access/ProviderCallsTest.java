package pingpong.gateway.console.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.util.MultiValueMap;
import org.springframework.web.client.RestClient;

class ProviderCallsTest {
    private final RestClient http = RestClient.create(ProviderCalls.http());
    private HttpServer provider;
    private HttpServer other;

    @BeforeEach
    void start() throws IOException {
        provider = echoServer();
        other = echoServer();
        provider.createContext("/moved", call -> {
            call.getResponseHeaders().add("Location", call.getRequestURI().getQuery());
            answer(call, 307, "moved");
        });
        provider.createContext("/large", call -> answer(call, 200, "x".repeat(2 << 20)));
    }

    @AfterEach
    void stop() {
        provider.stop(0);
        other.stop(0);
    }

    @Test
    void aFormIsPostedAndIsNeverRedirected() {
        assertThat(post("/echo")).isEqualTo("token code=c");
        assertThat(post("/moved?/echo")).isEqualTo("moved");
    }

    @Test
    void aGetFollowsARedirectButTakesNoTokenToAnotherServer() {
        assertThat(get("/moved?/echo")).isEqualTo("token ");
        assertThat(get("/moved?" + url(other) + "/echo")).isEqualTo("null ");
    }

    @Test
    void aReplyOfOverOneMibFails() {
        assertThatThrownBy(() -> get("/large")).hasMessageContaining("larger than 1 MiB");
    }

    private String get(String path) {
        return http.get()
                .uri(url(provider) + path)
                .header("Authorization", "token")
                .retrieve()
                .body(String.class);
    }

    private String post(String path) {
        return http.post()
                .uri(url(provider) + path)
                .header("Authorization", "token")
                .body(MultiValueMap.fromSingleValue(Map.of("code", "c")))
                .retrieve()
                .body(String.class);
    }

    private static String url(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private static HttpServer echoServer() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/echo", call -> {
            String body = new String(call.getRequestBody().readAllBytes(), UTF_8);
            answer(call, 200, call.getRequestHeaders().getFirst("Authorization") + " " + body);
        });
        server.start();
        return server;
    }

    private static void answer(HttpExchange call, int status, String text) throws IOException {
        try (call) {
            call.sendResponseHeaders(status, text.length());
            call.getResponseBody().write(text.getBytes(UTF_8));
        }
    }
}
