package example.shop;

import static example.shop.RunningShop.CLERK;
import static example.shop.RunningShop.get;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import javax.sql.DataSource;
import org.apache.camel.CamelContext;
import org.apache.camel.component.http.HttpComponent;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.ClassUtils;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.server.GatewayAutoConfiguration;

/** The shop has asked for nothing but the dependency. */
class ShopTest {
    @TempDir
    static Path folder;

    private static EmbeddedPostgres postgres;
    private static RunningShop shop;

    @BeforeAll
    static void start() throws Exception {
        postgres = new EmbeddedPostgres(folder.resolve("server"), 0);
        shop = RunningShop.start(
                folder.resolve("data"),
                "spring.datasource.url=" + postgres.getJdbcUrl(),
                "spring.datasource.username=" + postgres.getUsername(),
                "spring.datasource.password=" + postgres.getPassword());
    }

    @AfterAll
    static void stop() throws Exception {
        if (shop != null) {
            shop.close();
        }
        postgres.close();
    }

    @Test
    void aResultReachesTheShopsOwnRouteAndTable() throws Exception {
        shop.assertSettles("P1");
    }

    @Test
    void theInstalledArtifactIsThePlainJar() throws Exception {
        JarURLConnection jar = (JarURLConnection) GatewayAutoConfiguration.class
                .getResource("GatewayAutoConfiguration.class")
                .openConnection();

        assertThat(jar.getJarFile().stream().map(JarEntry::getName))
                .contains("pingpong/gateway/routes/core/receive.yaml")
                .as("nothing in it has a name that an application's own file could have")
                .allMatch(name -> name.matches("(pingpong|META-INF)/.*"));
    }

    @Test
    void itsSecurityStaysItsOwn() throws Exception {
        assertThat(shop.context().getBeanNamesForType(SecurityFilterChain.class))
                .containsExactly("shopPages");
        assertThat(get(shop.url("/applications/P0"), "").statusCode()).isEqualTo(401);
        assertThat(get(shop.url("/applications/P0"), CLERK).statusCode()).isEqualTo(404);
        assertThat(RunningShop.send(HttpRequest.newBuilder(shop.url("/notify/receive"))
                                .POST(HttpRequest.BodyPublishers.ofString("{}")))
                        .body())
                .contains("sign not right");
    }

    @Test
    void theForwardingHeadersThatItTrustsDoNotChangeWhatIsVerified() throws Exception {
        URI url = shop.url("/notify/receive");
        byte[] body = "{}".getBytes(UTF_8);

        assertThat(RunningShop.send(shop.signed(shop.url("/other/notify/receive"), body)
                                .uri(url)
                                .header("X-Forwarded-Prefix", "/other"))
                        .statusCode())
                .isEqualTo(400);
        assertThat(RunningShop.send(shop.signed(url, body).header("X-Forwarded-Prefix", "/other"))
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void itsDataSourceAndTransactionsStayItsOwn() {
        assertThat(shop.context().getBeanNamesForType(DataSource.class)).containsExactly("dataSource");
        assertThat(shop.bean(HikariDataSource.class).getPoolName()).isEqualTo("shop");
        assertThat(shop.bean(PlatformTransactionManager.class)).isInstanceOf(JdbcTransactionManager.class);
        assertThat(rows("SHOW enable_seqscan")).containsExactly("on");
    }

    @Test
    void itsFlywayHistoryStaysItsOwn() {
        shop.bean(Flyway.class).validate();
        assertThat(rows("SELECT script FROM public.flyway_schema_history")).containsExactly("V1__shop.sql");
        assertThat(rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                .containsExactlyInAnyOrder("application", "flyway_schema_history");
        assertThat(rows("SELECT script FROM gateway.flyway_schema_history")).contains("V1__gateway.sql");
    }

    @Test
    void itsCamelSettingsStayItsOwn() {
        CamelContext camel = shop.bean(CamelContext.class);

        assertThat(camel.getName()).isEqualTo("shop");
        assertThat(camel.getShutdownStrategy().getTimeout()).isEqualTo(7);
        assertThat(camel.getRoute("place-order")).isNotNull();
        HttpComponent http = camel.getComponent("http", HttpComponent.class);
        assertThat(http.isAutomaticRetriesDisabled()).isFalse();
        assertThat(http.getConnectionsPerRoute()).isEqualTo(new HttpComponent().getConnectionsPerRoute());
        assertThat(shop.context().getEnvironment().getProperty("server.tomcat.threads.max"))
                .isNull();
    }

    @Test
    void itGetsNoConsoleAndNoEmbeddedDatabase() throws Exception {
        assertThat(shop.context().getEnvironment().getProperty("local.management.port"))
                .isNull();
        assertThat(get(shop.url("/hawtio/"), CLERK).statusCode()).isEqualTo(404);
        assertThat(get(shop.url("/api/orders"), CLERK).statusCode()).isEqualTo(404);
        assertThat(shop.context().getBeanNamesForType(EmbeddedPostgres.class)).isEmpty();
        assertThat(folder.resolve("data")).doesNotExist();
        assertThat(List.of(
                        "org.jolokia.server.core.http.AgentServlet",
                        "org.springframework.boot.actuate.endpoint.annotation.Endpoint",
                        "org.apache.kafka.clients.producer.Producer",
                        "jakarta.jms.Message"))
                .noneMatch(name -> ClassUtils.isPresent(name, null));
    }

    @Test
    void aShopOnAnotherDatabaseGivesTheGatewayAPostgresOfItsOwn() throws Exception {
        shop.bean(JdbcClient.class).sql("CREATE DATABASE apart").update();
        try (RunningShop onH2 = RunningShop.start(
                folder.resolve("data"),
                "shop.shares-database=false",
                "gateway.database.url=" + postgres.getJdbcUrl().replaceFirst("postgres$", "apart"),
                "gateway.database.username=" + postgres.getUsername(),
                "gateway.database.password=" + postgres.getPassword(),
                // Not spring.datasource.url, which would by itself rule the embedded database out.
                "spring.datasource.hikari.jdbc-url=jdbc:h2:mem:shop;MODE=PostgreSQL")) {
            onH2.assertSettles("P2");

            assertThat(onH2.context().getBeanNamesForType(EmbeddedPostgres.class))
                    .isEmpty();
            assertThat(onH2.bean(JdbcClient.class)
                            .sql("SELECT schema_name FROM information_schema.schemata")
                            .query(String.class)
                            .list())
                    .contains("PUBLIC")
                    .noneMatch("gateway"::equalsIgnoreCase);
        }
    }

    private static List<String> rows(String query) {
        return shop.bean(JdbcClient.class).sql(query).query(String.class).list();
    }
}
