package pingpong.gateway.reconcile.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static pingpong.gateway.reconcile.client.FakeApi.say;
import static pingpong.gateway.reconcile.client.FakeApi.saying;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.DatabaseSettings;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.sandbox.Ledger.Count;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.RequestSigner;
import pingpong.gateway.signature.SignatureSettings;
import pingpong.gateway.testing.TestPostgres;
import pingpong.gateway.testing.TestTime;

class PingPongClientTest {
    static Database database;
    static TestTime time;
    static final String SECRET = "s3cret+/= &秘";
    static final String PATH = "/v1/mid-open-api/exchange/query";

    final CamelContext camel = new DefaultCamelContext();
    Sandbox sandbox;
    FakeApi fake;

    @BeforeAll
    static void openDatabase() {
        Map<String, String> server = TestPostgres.create().settings();
        time = TestTime.of(server.get("spring.datasource.url"));
        database = new Database(
                new DriverManagerDataSource(),
                new DatabaseSettings(
                        false,
                        0,
                        server.get("spring.datasource.url"),
                        server.get("spring.datasource.username"),
                        server.get("spring.datasource.password")),
                time);
    }

    @AfterAll
    static void closeDatabase() {
        database.close();
    }

    @BeforeEach
    void start() throws Exception {
        database.work()
                .sql()
                .sql("UPDATE gateway.access_token SET issued_for = NULL")
                .update();
        sandbox = Sandbox.start(SandboxSettings.of("app", SECRET));
        sandbox.put(SandboxOrder.of(Subject.EXCHANGE, "订单1", Map.of("client_id", "c1"))
                .withStatus("PROCESSING"));
        fake = new FakeApi();
    }

    @AfterEach
    void stop() {
        sandbox.close();
        fake.close();
        camel.stop();
    }

    @ParameterizedTest
    @ValueSource(strings = {"token-form=get", "token-form=post", "bearer=true"})
    void theSandboxAcceptsOurTokenAndSignature(String setting) throws Exception {
        assertThat(query(client(sandbox.url(), setting))).contains("PROCESSING", "订单1");
    }

    @Test
    void nodesThatStartTogetherFetchOneToken() throws Exception {
        sandbox.faults(Faults.NONE.withSingleToken(true));
        List<Callable<String>> queries = new ArrayList<>();
        for (int node = 0; node < 3; node++) {
            PingPongClient client = client(sandbox.url());
            queries.addAll(List.of(() -> query(client), () -> query(client)));
        }

        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<String> answer : threads.invokeAll(queries)) {
            assertThat(answer.get()).contains("PROCESSING");
        }
        threads.shutdown();

        assertThat(sandbox.ledger().count(Count.TOKENS)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRefusedTokenIsRenewedOnceForAllNodes(boolean codesInBody) throws Exception {
        sandbox.faults(Faults.NONE.withCodesInBody(codesInBody));
        List<PingPongClient> nodes = List.of(client(sandbox.url()), client(sandbox.url()));
        for (int round = 1; round <= 2; round++) {
            for (PingPongClient node : nodes) {
                assertThat(query(node)).contains("PROCESSING");
            }
            assertThat(sandbox.ledger().count(Count.TOKENS)).isEqualTo(round);
            sandbox.expireTokens();
        }
    }

    @Test
    void aTokenIsRenewedEarlyAndKeptWhileItLastsIfThatFails() throws Exception {
        PingPongClient client = client(fake.url());
        query(client);
        time.advance(Duration.ofMinutes(90));
        query(client);
        assertThat(fake.tokenCalls).hasValue(1);

        fake.token = saying(502, "<html>");
        time.advance(Duration.ofMinutes(10));
        query(client);
        query(client);
        assertThat(fake.tokenCalls).hasValue(2);

        time.advance(Duration.ofMinutes(21));
        assertThat(failure(client).queryOutcome()).isEqualTo(QueryOutcome.FAILED);
    }

    @Test
    void aTokenIsNotSentToAnotherApiThanItsOwn() throws Exception {
        query(client(fake.url()));

        query(client(sandbox.url()));

        assertThat(sandbox.ledger().count(Count.QUERIES_UNAUTHORIZED)).isZero();
    }

    @Test
    void aSecondRefusalIsASetUpFaultThatPausesAll() {
        sandbox.faults(Faults.NONE.withQueryCode(401));

        NoAnswer failure = failure(client(sandbox.url()));

        assertThat(failure.queryOutcome()).isEqualTo(QueryOutcome.SETUP_FAULT);
        assertThat(failure.pause()).hasSeconds(30);
        assertThat(sandbox.ledger().count(Count.QUERIES)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            403 | <html>Forbidden</html>               | SETUP_FAULT   | IP address
            200 | {"code":403}                         | SETUP_FAULT   | IP address
            404 | <html>Not found</html>               | SETUP_FAULT   | PINGPONG_API_URL
            200 | {"code":"404"}                       | SETUP_FAULT   | PINGPONG_API_URL
            302 | moved                                | SETUP_FAULT   | PINGPONG_API_URL
            429 | slow down                            | RATE_LIMITED  | HTTP 429
            200 | {"code":429}                         | RATE_LIMITED  | code 429
            200 | {"code":900004,"message":"订单不存在"} | NO_SUCH_ORDER | 订单不存在
            404 | {"code":900003}                      | NO_SUCH_ORDER | 900003
            200 | {"code":900002,"message":"a\\nb"}    | FAILED        | 900002: a b
            200 | {"code":500,"data":{}}               | FAILED        | code 500
            500 | {"code":200,"data":{}}               | FAILED        | HTTP 500
            200 | <html>Sign in</html>                 | FAILED        | not a JSON object
            200 | {"code":200,"data":null}             | FAILED        | no data
            200 | {"code":{},"message":[]}             | FAILED        | no data
            200 | {"code":1e99,"message":1}            | FAILED        | no data
            200 | ''                                   | FAILED        | not a JSON object
            """)
    void aCodeCountsAsStatusOrInTheBody(int status, String body, QueryOutcome outcome, String words) {
        fake.query = saying(status, body);

        NoAnswer failure = failure(client(fake.url()));

        assertThat(failure.queryOutcome()).isEqualTo(outcome);
        assertThat(failure).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"120, 120, 120", "DATE, 60, 90", "soon, 5, 5", "999999999, 3600, 3600"})
    void retryAfterIsHonouredWithinReason(String header, long least, long most) {
        String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                time.now().plusSeconds(90).atOffset(ZoneOffset.UTC));
        fake.query = call -> {
            call.getResponseHeaders().set("Retry-After", header.replace("DATE", date));
            say(call, 429, "");
        };

        assertThat(failure(client(fake.url())).pause().toSeconds()).isBetween(least, most);
    }

    @Test
    void anEndlessAnswerIsCutOff() {
        fake.query = call -> {
            say(call, 200, "{\"code\":200,\"data\":{}}");
            while (true) {
                call.getResponseBody().write(" ".repeat(8192).getBytes(UTF_8));
            }
        };

        assertThat(failure(client(fake.url()))).hasMessageContaining("larger than 1 MiB");
    }

    @Test
    void anAnswerThatStallsHalfWayTimesOut() throws Exception {
        query(client(fake.url()));
        fake.query = call -> {
            say(call, 200, "{");
            call.getResponseBody().flush();
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        };

        assertThat(failure(client(fake.url(), "timeout=200ms"))).hasMessageContaining("did not answer");
    }

    @Test
    void noFailureQuotesTheSecretOrTheToken() {
        List<NoAnswer> failures = new ArrayList<>();
        fake.token = call -> say(call, 200, "{\"code\":1,\"message\":\"" + call.getRequestURI() + " " + SECRET + "\"}");
        failures.add(failure(client(fake.url())));
        fake.token = call -> say(call, 404, "<html>" + call.getRequestURI() + "</html>");
        failures.add(failure(client(fake.url())));
        fake.token = saying(200, "{\"access_token\":\"t0ken\\r\\nX: y\"}");
        failures.add(failure(client(fake.url())));
        failures.add(failure(client(fake.url(), "token-path=/{bad}")));
        fake.token = saying(200, "{\"access_token\":\"t0ken\"}");
        fake.query = saying(401, "{\"message\":\"t0ken is wrong\"}");
        failures.add(failure(client(fake.url())));

        assertThat(failures).allSatisfy(failure -> {
            assertThat(failure.queryOutcome()).isEqualTo(QueryOutcome.SETUP_FAULT);
            assertThat(failure).hasNoCause().hasMessageNotContainingAny("s3cret", "t0ken");
        });
    }

    @Test
    void theOwnerOfTheTokenIsAskedAndToldOfARefusal() throws Exception {
        RouteBuilder.addRoutes(
                camel,
                routes -> routes.from("direct:access-token")
                        .routeId("owner")
                        .setBody()
                        .simple("Bearer refused-${header.tokenRefused}\n"));
        camel.start();
        List<String> sent = new CopyOnWriteArrayList<>();
        fake.query = call -> {
            sent.add(call.getRequestHeaders().getFirst("Authorization"));
            say(call, sent.size() == 2 ? 401 : 200, "{\"code\":200,\"data\":{}}");
        };
        PingPongClient client = client(fake.url());

        query(client);
        query(client);
        query(client);
        camel.getRouteController().stopRoute("owner");

        assertThat(sent).containsExactly("refused-false", "refused-false", "refused-true", "refused-true");
        assertThat(failure(client(fake.url(), "timeout=200ms"))).hasMessageContaining("direct:access-token");
        assertThat(fake.tokenCalls).hasValue(0);
    }

    PingPongClient client(URI url, String... settings) {
        MockEnvironment environment = new MockEnvironment();
        for (String setting : settings) {
            environment.setProperty("gateway.client." + setting.split("=")[0], setting.split("=")[1]);
        }
        Binder binder = Binder.get(environment);
        PingPongSettings pingPong = new PingPongSettings("app", SECRET, List.of(), List.of(), url);
        return new ClientConfiguration()
                .gatewayPingPongClient(
                        pingPong,
                        binder.bindOrCreate("gateway.client", ClientSettings.class),
                        new RequestSigner(pingPong, binder.bindOrCreate("gateway.signature", SignatureSettings.class)),
                        database,
                        camel,
                        Clock.systemUTC());
    }

    static String query(PingPongClient client) throws NoAnswer {
        return new String(client.query(PATH, Map.of("partner_order_id", "订单1", "client_id", "c1")), UTF_8);
    }

    static NoAnswer failure(PingPongClient client) {
        return catchThrowableOfType(NoAnswer.class, () -> query(client));
    }
}
