package example.shop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.ProducerTemplate;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.http.HttpHeaders;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.RequestSigner;
import pingpong.gateway.signature.SignatureSettings;
import tools.jackson.databind.json.JsonMapper;

/** The shop on a free port of loopback. */
record RunningShop(ConfigurableApplicationContext context) implements AutoCloseable {
    static final String CLERK = "clerk:clerks-password";
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    static RunningShop start(Path dataDir, String... settings) {
        Stream<String> common = Stream.of(
                "server.address=127.0.0.1",
                "server.port=0",
                "spring.security.user.name=clerk",
                "spring.security.user.password=clerks-password",
                "pingpong.app-id=test-app",
                "pingpong.app-secret=test-secret",
                "gateway.data-dir=" + dataDir);
        return new RunningShop(SpringApplication.run(
                Shop.class,
                Stream.concat(common, Stream.of(settings))
                        .map(setting -> "--" + setting)
                        .toArray(String[]::new)));
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    URI url(String path) {
        return URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port") + path);
    }

    /** The login is name:password, or empty. */
    static HttpResponse<String> get(URI url, String login) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(url);
        if (!login.isEmpty()) {
            String[] parts = login.split(":");
            request.header("Authorization", "Basic " + HttpHeaders.encodeBasicAuth(parts[0], parts[1], UTF_8));
        }
        return send(request);
    }

    static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    HttpRequest.Builder signed(URI url, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url).POST(HttpRequest.BodyPublishers.ofByteArray(body));
        new RequestSigner(bean(PingPongSettings.class), bean(SignatureSettings.class))
                .sign(url, body, Instant.now())
                .forEach(request::header);
        return request;
    }

    /** Places an order, has its result notified, and waits until the shop's own page shows it. */
    void assertSettles(String orderNo) throws Exception {
        bean(ProducerTemplate.class)
                .sendBody(
                        "direct:place-order",
                        Map.of("kind", "va-application", "orderNo", orderNo, "fields", Map.of("client_id", "c1")));
        JsonMapper json = JsonMapper.shared();
        String msg = json.writeValueAsString(
                Map.of("partner_order_id", orderNo, "client_id", "c1", "order_status", "SUCCESS"));
        byte[] body = json.writeValueAsBytes(Map.of("event_type", "OPEN_APPLY_VA_RESULT", "msg", msg, "msg_id", "1"));

        assertThat(send(signed(url("/notify/receive"), body)).body())
                .isEqualTo("{\"code\":200,\"message\":\"SUCCESS\"}");
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(
                                get(url("/applications/" + orderNo), CLERK).body())
                        .isEqualTo("SUCCESS"));
    }

    @Override
    public void close() {
        context.close();
    }
}
