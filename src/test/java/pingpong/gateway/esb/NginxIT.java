package pingpong.gateway.esb;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.SUCCESS;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Receiver;
import pingpong.gateway.testing.TestPostgres;

/** docker-compose.yml without the containers: its nginx configuration, before two gateways with its settings. */
@Tag("nginx")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NginxIT {
    private static final String CALLBACK = "/pingpong/callback";
    private static final String PUBLIC = "https://pay.example" + CALLBACK;
    private static final String DOUBLED = "https://pay.example/" + CALLBACK;
    private static final int NODES_PORT = GatewayJar.freePort();
    private static final TestPostgres DATABASE = TestPostgres.create();

    private static final Map<String, String> REQUIRED = Map.of(
            "PINGPONG_APP_ID",
            Push.APP_ID,
            "PINGPONG_APP_SECRET",
            Push.SECRET,
            "PUBLIC_HOST",
            "pay.example",
            "POSTGRES_PASSWORD",
            "db-password",
            "GATEWAY_ADMIN_PASSWORD",
            Gateway.ADMIN_PASSWORD);

    /** nginx picks a node at random. */
    private static final int TO_REACH_BOTH = 30;

    @TempDir
    static Path folder;

    private static Receiver receiver;
    private static GatewayJar first;
    private static GatewayJar second;
    private static DockerDns dns;
    private static Nginx nginx;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start() throws Exception {
        // As the manual describes it: no superuser.
        DATABASE.sql()
                .sql("CREATE USER pingpong PASSWORD 'db-password'; GRANT CREATE ON DATABASE %s TO pingpong"
                        .formatted(DATABASE.url().replaceAll(".*/", "")))
                .update();
        receiver = new Receiver();
        dns = new DockerDns(Nginx.FIRST_NODE, Nginx.SECOND_NODE);
        nginx = new Nginx(folder.resolve("nginx"), dns, NODES_PORT);
        first = gateway("gateway-1", Map.of("SERVER_ADDRESS", Nginx.FIRST_NODE));
        second = gateway(
                "gateway-2",
                Map.of(
                        "SERVER_ADDRESS",
                        Nginx.SECOND_NODE,
                        "MANAGEMENT_SERVER_SSL_CERTIFICATE",
                        "file:nginx/fullchain.pem",
                        "MANAGEMENT_SERVER_SSL_CERTIFICATE_PRIVATE_KEY",
                        "file:nginx/privkey.pem"));
        first.awaitStarted();
        second.awaitStarted();
    }

    @BeforeEach
    void registerTheOrder() {
        register(orderNo);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : new AutoCloseable[] {nginx, dns, first, second, receiver}) {
            if (part != null) {
                part.close();
            }
        }
    }

    @Test
    void repeatsReachBothGatewaysAndTheHandlerOnce() throws Exception {
        for (int i = 0; i < TO_REACH_BOTH; i++) {
            assertThat(post(signedFor(PUBLIC), CALLBACK + "?" + orderNo).body()).isEqualTo(SUCCESS);
        }

        await().untilAsserted(() -> assertThat(outcomes())
                .hasSize(TO_REACH_BOTH)
                .containsOnly("ROUTED", "DUPLICATE")
                .containsOnlyOnce("ROUTED"));
        assertThat(receiver.await("/results", orderNo, 1)).hasSize(1);
        assertThat(nginx.accessLog()).contains(orderNo + " " + Nginx.FIRST_NODE, orderNo + " " + Nginx.SECOND_NODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/P1", "//P1", "/a/b", "/%E8%AE%A2%20%41%2b"})
    void anOrdersOwnAddressIsAcceptedAsItWasWritten(String below) throws Exception {
        assertThat(post(signedFor(PUBLIC + below), CALLBACK + below).body()).isEqualTo(SUCCESS);
        assertThat(post(signedFor(PUBLIC + below), CALLBACK + "/another").statusCode())
                .isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://other.example/pingpong/callback",
                "https://other.example/notify/receive",
                "https://pay.example/other/notify/receive"
            })
    void forwardingHeadersMakeNoOtherAddressGenuine(String address) throws Exception {
        Push push = signedFor(address);
        push.extraHeaders.putAll(forwarding(URI.create(address)));

        assertThat(post(push, CALLBACK).statusCode()).isEqualTo(400);
        assertThat(push.postTo(
                                URI.create("http://" + Nginx.FIRST_NODE + ":" + NODES_PORT + "/notify/receive"),
                                Instant.now())
                        .statusCode())
                .isEqualTo(400);
    }

    @Test
    void aPublicAddressWithADoubledSlashWorksOnceItIsListed() throws Exception {
        assertThat(post(signedFor(DOUBLED), "/" + CALLBACK).body()).isEqualTo(SUCCESS);
    }

    @Test
    void forwardingHeadersSpoilNoGenuineNotification() throws Exception {
        Push push = signedFor(PUBLIC);
        push.extraHeaders.putAll(forwarding(URI.create("https://other.example/other/notify/receive")));

        assertThat(post(push, CALLBACK).body()).isEqualTo(SUCCESS);
    }

    @Test
    @Order(1) // Only the first refusal for a reason is sure to be logged.
    void theHostThatNginxForwardsIsNotTrustedEither() throws Exception {
        assertThat(post(Push.account(orderNo, "SUCCESS"), CALLBACK).statusCode())
                .isEqualTo(400);

        await().untilAsserted(() -> assertThat(first.output() + second.output())
                .contains("127.0.0.1:" + nginx.port + CALLBACK + " to PINGPONG_PUBLIC_URLS"));
    }

    @Test
    void nginxAllowsTheGatewaysLargestBody() throws Exception {
        Push largest = new Push(new byte[1 << 20]);
        largest.signedFor = PUBLIC;

        assertThat(post(largest, CALLBACK).body()).isEqualTo(SUCCESS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/api/orders", "/hawtio/", "/actuator/health", "/notify/receive", CALLBACK + "s", "/healthy"})
    void nothingElseIsPublished(String path) throws Exception {
        assertThat(post(signedFor(PUBLIC), path).statusCode()).isEqualTo(404);
    }

    @Test
    void theHealthChecksPassWithAndWithoutManagementTls() throws Exception {
        await().until(() -> Containers.checkHealth(first.managementPort) == 0);
        await().until(() -> Containers.checkHealth(second.managementPort) == 0);
        assertThat(second.output()).contains(second.managementPort + " (https)");
        assertThat(Containers.service("gateway-1").has("healthcheck"))
                .as("replaces the image's")
                .isFalse();

        URI ofNginx = URI.create("http://127.0.0.1:" + nginx.healthPort + Containers.nginxHealthPath());
        assertThat(Push.send(HttpRequest.newBuilder(ofNginx).build()).statusCode())
                .isEqualTo(204);
    }

    @Test
    void withOnlyTheRequiredSettingsTheNodesUseTheComposedDatabaseAndAddress() throws IOException {
        assertThat(Containers.environment("gateway-1", REQUIRED))
                .containsEntry("PINGPONG_PUBLIC_URLS", PUBLIC + "/")
                .containsEntry("SPRING_DATASOURCE_URL", "jdbc:postgresql://postgres:5432/pingpong")
                .containsEntry("SPRING_DATASOURCE_PASSWORD", "db-password");
    }

    @Test
    void theImageStartsNoDatabaseOfItsOwn(@TempDir Path empty) throws IOException {
        try (GatewayJar alone = GatewayJar.extracted(empty, Containers.imageEnvironment())) {
            assertThat(alone.awaitExit()).isEqualTo(1);
            assertThat(alone.output()).contains("Set SPRING_DATASOURCE_URL");
            assertThat(empty).isEmptyDirectory();
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void withOneGatewayKilledEveryNotificationIsStillAcknowledgedAndDelivered() throws Exception {
        for (int i = 0; i < TO_REACH_BOTH; i++) {
            register(orderNo + i);
        }
        first.kill();
        assertThat(Containers.checkHealth(first.managementPort)).isOne();

        for (int i = 0; i < TO_REACH_BOTH; i++) {
            Push push = Push.account(orderNo + i, "SUCCESS");
            push.signedFor = PUBLIC;
            assertThat(post(push, CALLBACK).body()).isEqualTo(SUCCESS);
        }
        assertThat(receiver.await("/results", orderNo, TO_REACH_BOTH)).hasSize(TO_REACH_BOTH);
        assertThat(nginx.accessLog()).contains(Nginx.FIRST_NODE + ":" + NODES_PORT + ", " + Nginx.SECOND_NODE);
    }

    /** Everything comes by way of .env, so a setting that the compose file overrides would fail these tests. */
    private static GatewayJar gateway(String service, Map<String, String> own) throws IOException {
        Map<String, String> dotEnv = new HashMap<>(REQUIRED);
        dotEnv.putAll(own);
        dotEnv.put("SERVER_PORT", String.valueOf(NODES_PORT));
        dotEnv.put("MANAGEMENT_SERVER_ADDRESS", "127.0.0.1");
        dotEnv.put("SPRING_DATASOURCE_URL", DATABASE.url());
        dotEnv.put("PINGPONG_PUBLIC_URLS", PUBLIC + "/," + DOUBLED);
        dotEnv.put("GATEWAY_FORWARD_TO", receiver.url("/results"));
        return GatewayJar.extracted(folder, Containers.environment(service, dotEnv));
    }

    private static Map<String, String> forwarding(URI address) {
        return Map.of(
                "forwarded", "proto=https;host=" + address.getHost(),
                "x-forwarded-proto", "https",
                "x-forwarded-host", address.getHost(),
                "x-forwarded-prefix",
                        address.getPath().replace("/notify/receive", "/").replaceFirst("(.)/$", "$1"),
                "x-forwarded-uri", address.getPath(),
                "x-original-uri", address.getPath());
    }

    private static void register(String number) {
        Api.admin(URI.create("http://127.0.0.1:" + first.managementPort)).registerAccount(number);
    }

    private Push signedFor(String address) {
        Push push = Push.account(orderNo, "SUCCESS");
        push.signedFor = address;
        return push;
    }

    private static HttpResponse<String> post(Push push, String path) throws IOException, InterruptedException {
        return nginx.client.send(
                push.request(URI.create("https://127.0.0.1:" + nginx.port + path), Instant.now()),
                HttpResponse.BodyHandlers.ofString());
    }

    private List<String> outcomes() {
        return DATABASE.sql()
                .sql(
                        "SELECT outcome FROM gateway.notification n JOIN gateway.orders o ON o.id = n.order_id WHERE order_no = ?")
                .param(orderNo)
                .query(String.class)
                .list();
    }
}
