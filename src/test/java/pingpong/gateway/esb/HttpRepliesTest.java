package pingpong.gateway.esb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Receiver.reply;

import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.spi.ComponentCustomizer;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Bean;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Receiver;
import pingpong.gateway.testing.Receiver.Request;
import pingpong.gateway.testing.TestPostgres;

/** What HTTP destinations answer, through direct:forward, an http: step and toD alike. Each delivery has one attempt. */
@ExtendWith(OutputCaptureExtension.class)
class HttpRepliesTest {
    private static final String HOST = "erp_host";
    private static final String[] EVERY_WAY = {"forwarded", "plain", "dynamic"};
    private static final String[] EVERY_STRICT_WAY = {"strict-forwarded", "strict-plain", "strict-dynamic"};
    private static final String[] WITH_SECRETS = {"forwarded", "hidden-plain", "hidden-dynamic", "hidden-logged"};
    private static final String REASON = "客户张三不存在";

    private static final TestPostgres DATABASE = TestPostgres.create();

    @TempDir
    static Path folder;

    private static Receiver receiver;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();
    private final AtomicInteger cutOff = new AtomicInteger();

    /** Resolves the receiver's name, and no other, without asking DNS. */
    @TestConfiguration(proxyBeanMethods = false)
    static class Connections {
        static final PoolingHttpClientConnectionManager POOL = PoolingHttpClientConnectionManagerBuilder.create()
                .setDnsResolver(new SystemDefaultDnsResolver() {
                    @Override
                    public InetAddress[] resolve(String host) throws UnknownHostException {
                        if (!host.equals(HOST)) {
                            throw new UnknownHostException(host);
                        }
                        return new InetAddress[] {InetAddress.getLoopbackAddress()};
                    }
                })
                .setMaxConnPerRoute(20)
                .build();

        @Bean
        ComponentCustomizer loopbackOnly() {
            return ComponentCustomizer.forType(HttpComponent.class, http -> http.setClientConnectionManager(POOL));
        }
    }

    @BeforeAll
    static void start() throws IOException {
        receiver = new Receiver();
        FileSystemUtils.copyRecursively(Path.of("src/test/resources/replies"), folder);
        gateway = Gateway.start(
                DATABASE,
                folder,
                "spring.main.sources=" + Connections.class.getName(),
                "gateway.handlers.deadline=5s",
                "gateway.handlers.max-attempts=1",
                "gateway.handlers.probe-after=0",
                "gateway.forward-to=http://" + HOST + ":" + receiver.port() + "/path-secret?key=query-secret",
                "gateway.forward-secret=whsec_Zm9yd2FyZC1zZWNyZXQtZm9yLXRlc3Rz",
                "erp.password=p@ss+%/-secret",
                "erp.secret-url=http://" + HOST + ":" + receiver.port()
                        + "/path-secret?key=query-secret&authUsername=erp&authPassword=RAW({{erp.password}})&authenticationPreemptive=true",
                "erp.host=" + HOST,
                "erp.port=" + receiver.port());
    }

    @AfterEach
    void fix() throws IOException {
        receiver.fix();
    }

    @AfterAll
    static void stop() {
        if (gateway != null) {
            gateway.close();
        }
        receiver.close();
    }

    @Test
    void aHostNameMayHaveAnUnderscore() {
        send(reply(200, new byte[0]), "DELIVERED", EVERY_WAY);

        assertThat(Stream.of("/path-secret", "/", "/orders/" + orderNo))
                .allSatisfy(path -> assertThat(receiver.requests(path, orderNo))
                        .extracting(request -> request.headers().getFirst("Host"))
                        .containsExactly(HOST + ":" + receiver.port()));
    }

    @Test
    void aStepAfterForwardingGetsTheResultAndNotItsSignature() {
        send(
                reply(200, bytes("OK"), "eventId", "another", "Content-Type", "text/plain; charset=GBK"),
                "DELIVERED",
                "twice");

        Request first = receiver.requests("/path-secret", orderNo).get(0);
        Request second = receiver.requests("/second", "").get(0);
        assertThat(second.body()).isEqualTo(first.body());
        assertThat(Stream.of("eventId", "Content-Type"))
                .allSatisfy(name -> assertThat(second.headers().get(name))
                        .isEqualTo(first.headers().get(name)));
        assertThat(second.headers().get("webhook-signature")).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "Content-Encoding, gzip, ''",
        "Content-Encoding, gzip, OK",
        "Content-Encoding, deflate, OK",
        "Content-Encoding, UTF-8, OK",
        "Content-Type, text/plain; charset=utf8mb4, OK"
    })
    void a200IsADeliveryThoughItsHeadersMisdescribeItsBody(String header, String value, String body) {
        send(reply(200, bytes(body), header, value), "DELIVERED", EVERY_WAY);
    }

    @Test
    void a200IsADeliveryThoughItsBodyBreaksOff() {
        send(exchange -> exchange.sendResponseHeaders(200, 100), "DELIVERED", EVERY_WAY);
    }

    @ParameterizedTest
    @CsvSource({"65536, 0", "1, 20"})
    void a200WhoseBodyNeverEndsIsADeliveryAndItsConnectionIsClosed(int bytes, int pauseMillis) {
        send(flood(200, bytes, pauseMillis), "DELIVERED", EVERY_WAY);

        await().until(() -> cutOff.get() == EVERY_WAY.length);
    }

    @Test
    void aHuge500IsAFailedAttemptAndIsNotReadToItsEnd() {
        assertThat(send(flood(500, 65536, 0), "DEAD", EVERY_WAY))
                .allSatisfy(
                        error -> assertThat(error).contains("statusCode: 500").hasSizeLessThan(1000));

        await().until(() -> cutOff.get() == EVERY_WAY.length);
    }

    @Test
    void theDeadlineClosesASilentCall() {
        receiver.answer(orderNo, Receiver.HANG);

        assertThat(send(reply(200, new byte[0]), "DEAD", EVERY_WAY))
                .allMatch(error -> error.contains("within 5000 ms"));

        // Sooner than the sockets' own time-outs would.
        await().atMost(Duration.ofSeconds(10))
                .until(() -> Connections.POOL.getTotalStats().getLeased() == 0);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, application/json, identity",
        "GBK, text/plain; charset=GBK, identity",
        "UTF-8, text/plain; charset=utf8mb4, identity",
        "UTF-8, application/json, gzip"
    })
    void aRefusalsReasonIsOnTheAttemptAndNotInTheLog(String charset, String type, String encoding, CapturedOutput log)
            throws IOException {
        byte[] body = (REASON + "\0\r\n").getBytes(Charset.forName(charset));
        HttpHandler refusal = reply(
                422, encoding.equals("gzip") ? gzip(body) : body, "Content-Type", type, "Content-Encoding", encoding);

        assertThat(send(refusal, "DEAD", EVERY_WAY))
                .allSatisfy(error -> assertThat(error).contains(HOST, "422", REASON));
        assertThat(log.getAll()).doesNotContain(REASON);
    }

    @Test
    void noErrorOrLogLineRevealsAnAddressThoughTheReplyQuotesIt(CapturedOutput log) {
        HttpHandler quoting = exchange -> reply(
                        404,
                        bytes("Cannot POST /path-secret, key query-secret, for " + orderNo + " with "
                                + exchange.getRequestHeaders().getFirst("Authorization")))
                .handle(exchange);

        List<String> errors = send(quoting, "DEAD", WITH_SECRETS);

        assertThat(errors).allSatisfy(error -> assertThat(error).contains(HOST, "404", "Cannot POST", orderNo));
        assertThat(errors + log.getAll()).doesNotContain("-secret", basic());
    }

    @Test
    void anErrorThatAnEarlierReleaseStoredIsShownWithoutItsAddress() {
        send(reply(500, new byte[0]), "DEAD", "plain");
        long id = gateway.ofDeliveries(orderNo, "id", Long.class).get(0);
        String old = "invoking https://erp.example/path-secret with statusCode: 500";
        DATABASE.sql()
                .sql("UPDATE gateway.delivery SET last_error = ? WHERE id = ?")
                .params(old, id)
                .update();
        DATABASE.sql()
                .sql("UPDATE gateway.failed_attempt SET error = ? WHERE delivery_id = ?")
                .params(old, id)
                .update();

        assertThat(Api.admin(gateway.managementUrl(""))
                        .read("/api/deliveries/" + id)
                        .toString())
                .contains("https://erp.example with")
                .doesNotContain("-secret");
    }

    @Test
    void aRedirectDoesNotRevealTheAddress(CapturedOutput log) {
        List<String> errors = send(reply(301, new byte[0], "Location", "/path-secret/"), "DEAD", "hidden-plain");

        assertThat(errors + log.getAll()).contains("301").doesNotContain("-secret");
    }

    @Test
    void aBrokersOrDatabasesErrorDoesNotRevealItsAddress(CapturedOutput log) {
        List<String> errors = send(reply(200, new byte[0]), "DEAD", "hidden-broker", "hidden-sql");

        assertThat(errors + log.getAll())
                .contains("saslJaasConfg", "No suitable driver")
                .doesNotContain("-secret");
    }

    @Test
    void theParametersThatCheckAdvisesSendHttpBasic() {
        send(reply(200, new byte[0]), "DELIVERED", "hidden-plain");

        assertThat(receiver.requests("/path-secret", orderNo))
                .extracting(request -> request.headers().getFirst("Authorization"))
                .containsExactly("Basic " + basic());
    }

    @Test
    void anOAuth2TokenReachesAHostWithAnUnderscoreAndNoError() {
        receiver.answer("/token", reply(200, bytes("{\"access_token\": \"token-secret\"}")));

        List<String> errors = send(reply(401, bytes("token-secret has expired")), "DEAD", "oauth2");

        assertThat(receiver.requests("/oauth2", orderNo).get(0).headers().getFirst("Authorization"))
                .isEqualTo("Bearer token-secret");
        assertThat(errors.get(0)).contains("has expired").doesNotContain("-secret");
    }

    @Test
    void a200ThatMeetsTheConditionIsADelivery() throws IOException {
        send(reply(200, gzip(bytes("{\"code\": \"0\"}")), "Content-Encoding", "gzip"), "DELIVERED", EVERY_STRICT_WAY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{\"code\": 500}", "<html>Sign in</html>", "''"})
    void a200ThatDoesNotMeetTheConditionIsAFailedAttempt(String body) {
        assertThat(send(reply(200, bytes(body)), "DEAD", EVERY_STRICT_WAY))
                .allSatisfy(error -> assertThat(error).contains("acceptIf code=0,200", body));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"code\":400,\"message\":\"sign not right\"}", "{\"success\": false}"})
    void a200ThatReportsAFailureIsAFailedAttempt(String body) {
        assertThat(send(reply(200, bytes(body)), "DEAD", EVERY_WAY))
                .allSatisfy(error -> assertThat(error).contains("reports a failure", "acceptIf", body));
    }

    @Test
    void a200ThatReportsItsFailureLateAndAtLengthIsAFailedAttempt() {
        String body = "{\"trace\": \"" + "x".repeat(100_000) + "\", \"code\": 500}";

        send(reply(200, bytes(body)), "DEAD", EVERY_WAY);
    }

    @Test
    void a200IsADeliveryWhateverItSaysIfAnyIsAccepted() {
        send(reply(200, bytes("{\"code\": 400}")), "DELIVERED", "lenient");
    }

    @Test
    void aQueryThatWouldTurnThePostIntoAGetFailsTheAttempt() {
        assertThat(send(reply(200, new byte[0]), "DEAD", "computed").get(0)).contains("httpMethod=POST");
        assertThat(receiver.requests("/computed", orderNo)).isEmpty();
    }

    @Test
    void aRedirectThatWouldTurnThePostIntoAGetFailsTheAttempt() {
        assertThat(send(reply(302, new byte[0], "Location", "/sign-in"), "DEAD", "redirected")
                        .get(0))
                .contains("302");
    }

    @Test
    void aLookUpByEnrichNeedsNoMethod() {
        send(reply(200, new byte[0]), "DELIVERED", "looking-up");
    }

    @Test
    void aStepThatFetchesDataGetsItsReply() {
        receiver.answer("/customer", reply(200, bytes(REASON)));

        send(reply(200, new byte[0]), "DELIVERED", "enriched");

        assertThat(gateway.recorder().calls("enriched", orderNo).get(0).body()).isEqualTo(REASON);
    }

    @Test
    void aStepThatFetchesDataFailsRatherThanGoOnWithPartOfIt() {
        receiver.answer("/customer", flood(200, 65536, 0));

        assertThat(send(reply(200, new byte[0]), "DEAD", "enriched").get(0)).contains("8 MiB");
    }

    @Test
    void aRouteThatNoHandlerCallsReadsRepliesAsCamelDoes() {
        byte[] large = new byte[9 << 20];
        receiver.answer(orderNo, reply(200, large));

        assertThat(gateway.bean(ProducerTemplate.class).requestBody("direct:unrelated", orderNo, byte[].class).length)
                .isEqualTo(large.length);
    }

    /** Waits until every delivery is in the state, and returns their errors. */
    private List<String> send(HttpHandler reply, String state, String... handlers) {
        receiver.answer(orderNo, reply);
        gateway.register("va-application", orderNo, "{\"fields\":{\"client_id\":\"客户\"}}");
        gateway.push(Push.of("OPEN_APPLY_VA_RESULT", """
                {"partner_order_id":"%s","client_id":"客户","order_status":"SUCCESS","to":"handler:%s"}""".formatted(orderNo, String.join(",handler:", handlers))));
        await().until(() -> gateway.ofDeliveries(orderNo, "finished_at IS NOT NULL", Boolean.class).stream()
                        .filter(ended -> ended)
                        .count()
                == handlers.length);
        List<String> errors = gateway.ofDeliveries(orderNo, "split_part(last_error, chr(10), 1)", String.class);
        assertThat(gateway.ofDeliveries(orderNo, "state", String.class))
                .as("%s", errors)
                .containsOnly(state);
        return errors;
    }

    /** Writes until the gateway hangs up, which is counted, or for several hundred megabytes. */
    private HttpHandler flood(int status, int bytes, int pauseMillis) {
        return exchange -> {
            exchange.sendResponseHeaders(status, 0);
            byte[] part = bytes("x".repeat(bytes));
            try {
                for (int i = 0; i < 5000; i++) {
                    exchange.getResponseBody().write(part);
                    exchange.getResponseBody().flush();
                    LockSupport.parkNanos(pauseMillis * 1_000_000L);
                }
            } catch (IOException closed) {
                cutOff.incrementAndGet();
            }
        };
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static String basic() {
        return Base64.getEncoder().encodeToString(bytes("erp:p@ss+%/-secret"));
    }
}
