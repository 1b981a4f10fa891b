package example.routes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.Counter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import pingpong.gateway.server.GatewayApplication;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.RequestSigner;
import pingpong.gateway.signature.SignatureSettings;
import tools.jackson.databind.json.JsonMapper;

/** A real gateway on an empty database, with this folder's routes/ and application.yaml. Copy it as it is. */
@SpringBootTest(
        classes = GatewayApplication.class,
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "server.address=127.0.0.1",
            "gateway.console.enabled=false",
            "gateway.handlers.first-delay=50ms",
            // Whatever application.yaml or the environment names, it is not your database or PingPong that is called.
            "spring.datasource.url=",
            "gateway.database.embedded=true",
            "pingpong.api-url=",
            "pingpong.app-id=test-app",
            "pingpong.app-secret=test-secret",
            "gateway.forward-to=mock:forward"
        })
abstract class GatewayTest {
    /** An order number that no other test has. */
    protected final String orderNo = UUID.randomUUID().toString();

    @Autowired
    private CamelContext camel;

    @Autowired
    private ProducerTemplate producer;

    @Autowired
    private PingPongSettings application;

    @Autowired
    private SignatureSettings signature;

    @Autowired
    private Meters meters;

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void emptyDatabase(DynamicPropertyRegistry settings) {
        String folder = "target/data-" + UUID.randomUUID();
        settings.add("gateway.data-dir", () -> folder);
    }

    @BeforeEach
    void forgetEarlierMessages() {
        MockEndpoint.resetMocks(camel);
    }

    protected MockEndpoint mock(String name) {
        return camel.getEndpoint("mock:" + name, MockEndpoint.class);
    }

    protected void register(String kind, Map<String, String> fields) {
        producer.sendBody("direct:register-order", Map.of("kind", kind, "orderNo", orderNo, "fields", fields));
    }

    /** Signs and posts it as PingPong would, and returns its outcome, such as ROUTED or HELD MISMATCH. */
    protected String push(String eventType, String msg) throws Exception {
        Map<String, Double> before = outcomes();
        URI url = URI.create("http://127.0.0.1:" + port
                + camel.resolvePropertyPlaceholders("{{gateway.receive.path:/notify/receive}}"));
        byte[] body = JsonMapper.shared()
                .writeValueAsBytes(Map.of("event_type", eventType, "msg", msg, "msg_id", UUID.randomUUID()));
        HttpRequest.Builder request = HttpRequest.newBuilder(url).POST(HttpRequest.BodyPublishers.ofByteArray(body));
        new RequestSigner(application, signature).sign(url, body, Instant.now()).forEach(request::header);
        HttpResponse<String> answer =
                HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);

        return await()
                .atMost(Duration.ofSeconds(60))
                .until(this::outcomes, now -> !now.equals(before))
                .entrySet()
                .stream()
                .filter(count -> !count.getValue().equals(before.get(count.getKey())))
                .map(Map.Entry::getKey)
                .sorted()
                .collect(Collectors.joining(", "));
    }

    private Map<String, Double> outcomes() {
        return meters.registry().get("gateway.outcomes").counters().stream()
                .collect(Collectors.toMap(
                        counter -> (counter.getId().getTag("outcome") + " "
                                        + counter.getId().getTag("reason"))
                                .replace(" none", ""),
                        Counter::count));
    }
}
