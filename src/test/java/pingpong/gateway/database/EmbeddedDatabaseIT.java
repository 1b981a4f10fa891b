package pingpong.gateway.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Push.account;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It reads POSIX permissions")
class EmbeddedDatabaseIT {
    @TempDir
    Path folder;

    @Test
    void aResultSurvivesKill9DuringItsHandlerAndARestoreOnADatabaseThatIsDurableAndPrivate() throws Exception {
        BlockingQueue<String> calls = new LinkedBlockingQueue<>();
        AtomicBoolean answering = new AtomicBoolean();
        HttpServer handler = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        handler.createContext("/", request -> {
            boolean answer = answering.get();
            calls.add(new String(request.getRequestBody().readAllBytes(), UTF_8));
            if (answer) {
                request.sendResponseHeaders(204, -1);
            }
        });
        handler.start();
        Map<String, String> settings = Map.of(
                "GATEWAY_FORWARD_TO", "http://127.0.0.1:" + handler.getAddress().getPort());
        try (GatewayJar killed = GatewayJar.extracted(folder, settings).awaitStarted()) {
            assertDurableAndPrivate();
            try (GatewayJar second = GatewayJar.extracted(folder, settings)) {
                assertThat(second.awaitExit()).isEqualTo(1);
                assertThat(second.output()).contains("Another gateway is using the data folder");
            }
            admin(killed).registerAccount("P1");
            assertThat(account("P1", "SUCCESS")
                            .postTo(killed.url(), Instant.now())
                            .body())
                    .isEqualTo(Gateway.SUCCESS);
            String first = calls.poll(1, TimeUnit.MINUTES);
            assertThat(first).contains("\"orderNo\":\"P1\"");

            try (GatewayJar backup = GatewayJar.extracted(folder, settings, "backup", "backup.zip")) {
                assertThat(backup.awaitExit()).as(backup.output()).isZero();
            }
            assertNamesItsVersion(killed);

            killed.kill();
            answering.set(true);

            try (GatewayJar restarted = GatewayJar.extracted(folder, settings).awaitStarted()) {
                assertThat(calls.poll(1, TimeUnit.MINUTES)).isEqualTo(first);
                assertThat(restarted.output()).doesNotContain(Push.SECRET);
            }
            assertThat(folder.resolve("data/postgres/cluster/postmaster.pid")).doesNotExist();

            try (GatewayJar restore = GatewayJar.extracted(folder, settings, "restore", "--replace", "backup.zip")) {
                assertThat(restore.awaitExit()).as(restore.output()).isZero();
            }
            calls.clear();
            try (GatewayJar restored = GatewayJar.extracted(folder, settings).awaitStarted()) {
                Gateway.await()
                        .until(() -> admin(restored)
                                .post("/api/resume", Api.WHY)
                                .is(200)
                                .path("resumed")
                                .asBoolean());
                assertThat(calls.poll(1, TimeUnit.MINUTES))
                        .as(restored.output())
                        .isEqualTo(first);
            }
        } finally {
            handler.stop(0);
        }
    }

    @Test
    void itNeverAttachesToWhatElseHoldsItsPort() throws IOException {
        int taken = TestPostgres.create().port();

        assertThatThrownBy(() -> new EmbeddedPostgres(folder, taken)).hasMessageContaining("pg_ctl failed");
    }

    private void assertDurableAndPrivate() throws IOException {
        Path home = folder.resolve("data/postgres");
        String port = Files.readAllLines(home.resolve("cluster/postmaster.pid")).get(3);
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
        String password = Files.readString(home.resolve("password")).strip();

        assertThat(JdbcClient.create(new DriverManagerDataSource(url, "postgres", password))
                        .sql("SELECT setting FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit')")
                        .query(String.class)
                        .list())
                .containsExactly("on", "on");
        assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "postgres"))
                .hasMessageContaining("password authentication failed");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                .isEqualTo("rwx------");
    }

    private Api admin(GatewayJar running) throws IOException {
        String password =
                Files.readString(folder.resolve("data/admin-password")).strip();
        return Api.admin(URI.create("http://127.0.0.1:" + running.managementPort))
                .as("admin", password);
    }

    private void assertNamesItsVersion(GatewayJar running) throws IOException {
        String version = admin(running).read("/api/version").path("version").asString();
        assertThat(Path.of("pom.xml")).content().contains("<version>" + version + "</version>");
        try (GatewayJar command = GatewayJar.extracted(folder, Map.of(), "--version")) {
            assertThat(command.awaitExit()).isZero();
            assertThat(command.output()).contains("pingpong-gateway " + version);
        }
    }
}
