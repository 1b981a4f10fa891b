package pingpong.gateway.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Ledger.Count;
import tools.jackson.databind.JsonNode;

class SandboxTest {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    static final Signatures SIGNATURES = new Signatures("app", "s&cret");
    static final String TRANSFER_QUERY = "/v1/mid-open-api/transfer/query";
    static final SandboxOrder TRANSFER =
            SandboxOrder.of(Subject.TRANSFER, "T1", Map.of("client_id", "c1", "amount", "599.80", "currency", "USD"));

    final List<JsonNode> received = new CopyOnWriteArrayList<>();
    final AtomicInteger failuresLeft = new AtomicInteger();
    Sandbox sandbox;
    HttpServer partner;

    @BeforeEach
    void start() throws Exception {
        sandbox = Sandbox.start(SandboxSettings.of("app", "s&cret").withPushes(1_000_000, 2));
        partner = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        partner.createContext("/", exchange -> {
            try (exchange) {
                byte[] body = exchange.getRequestBody().readAllBytes();
                if (SIGNATURES.fault(exchange, body).isPresent()) {
                    JsonAnswer.error(400, "sign not right", false).send(exchange);
                    return;
                }
                received.add(Json.EXACT.readTree(body));
                JsonAnswer.error(200, failuresLeft.getAndDecrement() > 0 ? "OK" : "SUCCESS", true)
                        .send(exchange);
            }
        });
        partner.start();
        sandbox.notifyAt(
                List.of(URI.create("http://127.0.0.1:" + partner.getAddress().getPort() + "/notify?a=1")));
    }

    @AfterEach
    void stop() {
        sandbox.close();
        partner.stop(0);
    }

    @Test
    void signsAsTomitribeDoes() {
        String body = "{\"event_type\":\"OPEN_KYC_AUDIT_RESULT\",\"msg\":\"{\\\"partner_user_id\\\":\\\"u-1\\\","
                + "\\\"client_id\\\":\\\"c-1\\\",\\\"status\\\":\\\"DECLINED\\\",\\\"finished\\\":1705399399000,"
                + "\\\"fail_reason\\\":\\\"证件过期\\\"}\",\"msg_id\":\"m-1\",\"send_count\":1,\"version\":1705399400000}";

        Map<String, String> headers = new Signatures("example-app-id", "example-app-secret")
                .sign(
                        URI.create("https://partner.example:443/notify/receive"),
                        body.getBytes(UTF_8),
                        Instant.parse("2024-01-16T10:03:20Z"));

        assertThat(headers.get("Signature")).endsWith("signature=\"zk2Y7WiOLQ7y/7CdNvi6Zk8Db7NXr4WaMd5xseXgE14=\"");
    }

    @Test
    void resendsUntilTheAnswerIsExactlySuccess() {
        failuresLeft.set(2);

        push(TRANSFER);

        assertThat(received).extracting(push -> push.path("send_count").asInt()).containsExactly(1, 2, 3);
        assertThat(received.get(2).path("msg").asString()).contains("\"amount\":599.80");
        assertThat(entry().acknowledged()).isEqualTo(1);
    }

    @Test
    void givesUpAfterFifteenResends() {
        failuresLeft.set(100);

        push(TRANSFER);

        assertThat(received).hasSize(16);
        assertThat(sandbox.ledger().count(Count.ABANDONED)).isEqualTo(1);
        assertThat(entry().acknowledged()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "DROP, '', 0, 0",
        "REPEAT, SUCCESS 599.80 SUCCESS 599.80 SUCCESS 599.80, 3, 0",
        "REORDER, SUCCESS 599.80 PROCESSING 599.80, 1, 0",
        "FORGE, SUCCESS 599.80, 1, 1",
        "ALTER, SUCCESS 699.80, 0, 0"
    })
    void makesTheFaultThatWasOrdered(Fault fault, String arrived, int acknowledged, int forgeries) {
        push(TRANSFER.withFaults(fault));

        List<String> words = new ArrayList<>();
        for (JsonNode push : received) {
            JsonNode msg = Json.EXACT.readTree(push.path("msg").asString());
            words.add(msg.path("status").asString() + " " + msg.path("amount"));
        }
        assertThat(String.join(" ", words)).isEqualTo(arrived);
        assertThat(entry().acknowledged()).isEqualTo(acknowledged);
        assertThat(sandbox.ledger().count(Count.FORGERIES_REFUSED)).isEqualTo(forgeries);
    }

    @Test
    void ordersDrawTheirFaultsInTheSharesGiven() {
        sandbox.faults(Faults.NONE.with(Fault.DROP, 0.3).with(Fault.ALTER, 0.1));
        for (int i = 0; i < 100_000; i++) {
            sandbox.put(SandboxOrder.of(Subject.EXCHANGE, "E" + i, Map.of()).withStatus("PROCESSING"));
        }

        List<Ledger.Entry> entries = sandbox.ledger().entries();
        assertThat(entries.stream().filter(e -> e.faults().contains(Fault.DROP)).count())
                .isBetween(29_000L, 31_000L);
        assertThat(entries.stream()
                        .filter(e -> e.faults().contains(Fault.ALTER))
                        .count())
                .isBetween(9_000L, 11_000L);
        assertThat(sandbox.ledger().count(Count.PUSHES)).isZero();
    }

    @Test
    void answersOnlyAQueryWithAGoodTokenAndSignature() throws Exception {
        push(TRANSFER.withFaults(Fault.DROP));
        String token = token();

        JsonNode data = json(query(token, SIGNATURES, "T1")).path("data");

        assertThat(data.propertyNames())
                .containsExactlyInAnyOrder("partner_order_id", "order_id", "status", "finish_time");
        assertThat(json(query(token, SIGNATURES, "T2")).path("code").asInt()).isEqualTo(900004);
        assertThat(query(token, new Signatures("app", "other"), "T1").body()).contains("401", "wrong signature");
        assertThat(query("guess", SIGNATURES, "T1").statusCode()).isEqualTo(401);
        assertThat(call("GET", "/v2/token/get?app_id=app&app_secret=x", "").statusCode())
                .isEqualTo(401);
        call("POST", "/sandbox/expire-tokens", "");
        assertThat(query(token, SIGNATURES, "T1").statusCode()).isEqualTo(401);
    }

    @Test
    void takesOrdersAndFaultsOverHttpAndTellsWhatWasAcknowledged() throws Exception {
        call("PUT", "/sandbox/faults", "{\"drop\": 1, \"queryCode\": 403, \"codesInBody\": true}");
        String lines = """
                {"kind": "exchange", "orderNo": "E1", "fields": {"buy_amount": 0.10}, "faults": []}
                {"kind": "kyc", "orderNo": "c1", "status": "DECLINED"}
                """;

        assertThat(call("POST", "/sandbox/orders", lines).body()).isEqualTo("{\"orders\":2}");
        assertThat(call("POST", "/sandbox/orders", "[" + lines.lines().toList().get(1) + "]")
                        .body())
                .isEqualTo("{\"orders\":1}");

        await().until(() -> sandbox.pendingPushes() == 0);
        assertThat(call("GET", "/sandbox/orders", "").body().lines())
                .containsExactlyInAnyOrder(
                        "{\"kind\":\"exchange\",\"orderNo\":\"E1\",\"status\":\"SUCCESS\",\"fields\":"
                                + "{\"buy_amount\":\"0.10\"},\"faults\":[],\"acknowledged\":1,\"queries\":0}",
                        "{\"kind\":\"kyc\",\"orderNo\":\"c1\",\"status\":\"DECLINED\",\"fields\":{},"
                                + "\"faults\":[\"drop\"],\"acknowledged\":0,\"queries\":0}");
        assertThat(call("GET", "/sandbox/counts", "").body()).contains("\"acknowledged\":1");
        HttpResponse<String> refused = query(token(), SIGNATURES, "T1");
        assertThat(refused.statusCode()).isEqualTo(200);
        assertThat(json(refused).path("code").asInt()).isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | orders | {"kind":"kyc","orderNo":"1"} {"kind":"loan"}            | Order 2: kind is one of
            POST | orders | {"kind":"kyc","orderNo":"1","status":"SUCCESS"}         | APPROVED, DECLINED
            POST | orders | {"kind":"refund","orderNo":"1","fields":{"amount":"x"}} | amount is not a decimal
            POST | orders | {"kind":"kyc","order_no":"1"}                           | an order is an object of
            POST | orders | {"kind":                                                | not JSON
            PUT  | faults | {"drop":0.7,"alter":0.7}                                | together they are at most 1
            PUT  | faults | {"lose":0.1}                                            | is not one of the faults
            """)
    void badInputIsNamedAndChangesNothing(String method, String path, String body, String message) throws Exception {
        HttpResponse<String> response = call(method, "/sandbox/" + path, body);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains(message);
        assertThat(sandbox.ledger().entries()).isEmpty();
        assertThat(sandbox.faults()).isEqualTo(Faults.NONE);
    }

    @Test
    void aWebPageCannotOrderAPush() throws Exception {
        HttpRequest.Builder request = request("POST", "/sandbox/orders", "{\"kind\":\"kyc\",\"orderNo\":\"1\"}");

        assertThat(send(request.header("Origin", "https://page.example")).statusCode())
                .isEqualTo(403);
        assertThat(sandbox.ledger().entries()).isEmpty();
    }

    void push(SandboxOrder order) {
        sandbox.put(order);
        await().pollInterval(Duration.ofMillis(10)).until(() -> sandbox.pendingPushes() == 0);
    }

    Ledger.Entry entry() {
        return sandbox.ledger().entry(Subject.TRANSFER, "T1").orElseThrow();
    }

    String token() throws Exception {
        return json(call("GET", "/v2/token/get?app_id=app&app_secret=s%26cret", ""))
                .at("/data/access_token")
                .asString();
    }

    HttpResponse<String> query(String token, Signatures signatures, String orderNo) throws Exception {
        String body = Json.write(Map.of("partner_order_id", orderNo, "client_id", "c1"));
        HttpRequest.Builder request = request("POST", TRANSFER_QUERY, body).header("Authorization", token);
        signatures
                .sign(sandbox.url().resolve(TRANSFER_QUERY), body.getBytes(UTF_8), Instant.now())
                .forEach(request::header);
        return send(request);
    }

    HttpResponse<String> call(String method, String path, String body) throws Exception {
        return send(request(method, path, body));
    }

    HttpRequest.Builder request(String method, String path, String body) {
        return HttpRequest.newBuilder(sandbox.url().resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofString(body, UTF_8));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    static JsonNode json(HttpResponse<String> response) {
        return Json.EXACT.readTree(response.body());
    }
}
