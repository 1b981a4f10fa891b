package pingpong.gateway.esb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Receiver;
import pingpong.gateway.testing.TestPostgres;

class LibIT {
    private static final String ROUTE = """
            - beans:
                - name: erpDatabase
                  type: com.zaxxer.hikari.HikariDataSource
                  properties:
                    jdbcUrl: "{{erp.jdbc-url}}"
            - route:
                id: accounts
                from:
                  uri: handler:accounts
                  steps:
                    - to: "sql:SELECT count(*) FROM gateway.delivery"
                    - to: "sql:INSERT INTO result VALUES (:#eventId, :#orderNo)?dataSource=#erpDatabase"
                    - setBody:
                        constant: SELECT order_no FROM result
                    - to: jdbc:erpDatabase
                    - process:
                        ref: stamp
                    - to: direct:forward
            """;

    @TempDir
    Path folder;

    @Test
    void jarsInLibAddAComponentADriverAndABean() throws IOException {
        FileSystemUtils.copyRecursively(Path.of("target/jars-for-lib"), folder.resolve("lib"));
        packTeamsBeans(folder.resolve("lib/team.jar"));
        Gateway.write(folder, "routes/handlers/accounts.yaml", ROUTE);
        Map<String, String> environment = new HashMap<>(TestPostgres.create().settings());
        environment.put(
                "ERP_JDBC_URL", "jdbc:h2:mem:erp;INIT=CREATE TABLE IF NOT EXISTS result (id text, order_no text)");

        try (Receiver receiver = new Receiver();
                GatewayJar gateway =
                        new GatewayJar(folder, environment, "--gateway.forward-to=" + receiver.url("/in"))) {
            gateway.awaitStarted();
            Api.admin(URI.create("http://127.0.0.1:" + gateway.managementPort))
                    .as(
                            "admin",
                            Files.readString(folder.resolve("data/admin-password"))
                                    .strip())
                    .registerAccount("P1");
            try (GatewayJar send = new GatewayJar(
                    folder,
                    Map.of("SERVER_PORT", "" + gateway.port, "MANAGEMENT_SERVER_PORT", "" + gateway.managementPort),
                    "send",
                    "--wait")) {
                assertThat(send.awaitExit()).as(send::output).isZero();
                assertThat(send.output()).contains("ROUTED va-application P", "accounts DELIVERED");
            }

            Receiver.Request request = receiver.await("/in", "", 1).get(0);
            assertThat(request.body()).matches("\\[\\{\"ORDER_NO\":\"P\\d+\"}]");
            assertThat(request.headers().getFirst("stamp")).isEqualTo("from lib");
        }
    }

    private static void packTeamsBeans(Path file) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            jar.putNextEntry(new JarEntry("META-INF/spring/" + AutoConfiguration.class.getName() + ".imports"));
            jar.write(TeamsBeans.class.getName().getBytes(UTF_8));
            String name = TeamsBeans.class.getName().replace('.', '/') + ".class";
            jar.putNextEntry(new JarEntry(name));
            Files.copy(Path.of("target/test-classes", name), jar);
        }
    }
}
