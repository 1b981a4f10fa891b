package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** Each failure is an InvalidSettings, which the gateway prints as its message alone. */
class UnusableDatabaseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql://127.0.0.1/shop?password=hunter2     | must begin with jdbc:
            postgres://shop:hunter2@127.0.0.1/shop           | must begin with jdbc:
            127.0.0.1:5432/shop                              | must begin with jdbc:
            jdbc:mysql://127.0.0.1/shop?password=hunter2     | needs PostgreSQL
            jdbc:postgres://127.0.0.1/shop                   | needs PostgreSQL
            jdbc:postgresql://shop:hunter2@127.0.0.1:1/shop  | must not have a user or a password before the host
            jdbc:postgresql://127.0.0.1:port/shop            | cannot be read
            jdbc:postgresql://127.0.0.1:1                    | cannot be read
            """)
    void aWrongUrlIsNamedWithoutBeingQuoted(String url, String problem) {
        assertThatThrownBy(() ->
                        DatabaseUrl.checkDataSource(new MockEnvironment().withProperty("spring.datasource.url", url)))
                .isInstanceOf(InvalidSettings.class)
                .hasMessageContainingAll("SPRING_DATASOURCE_URL", problem)
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> new DatabaseSettings(false, 0, url, null, null))
                .isInstanceOf(InvalidSettings.class)
                .hasMessageContainingAll("gateway.database.url", problem);
    }

    @Test
    void routesMayUseAnotherProductWhenTheGatewayHasADatabaseOfItsOwn() {
        HikariDataSource routes = new HikariDataSource();
        routes.setJdbcUrl("jdbc:mysql://127.0.0.1/shop");

        DatabaseUrl.checkDataSource(new MockEnvironment()
                .withProperty("spring.datasource.url", routes.getJdbcUrl())
                .withProperty("gateway.database.url", "jdbc:postgresql://127.0.0.1/gateway"));
        new RoutesPoolDefaults(false).postProcessAfterInitialization(routes, "dataSource");

        assertThat(routes.getDataSourceProperties()).isEmpty();
    }

    @Test
    void aServerThatCannotBeReachedIsNamedWithTheCause() {
        String place = "127.0.0.1:" + GatewayJar.freePort() + "/shop";

        assertFails(
                source(new TestPostgres("jdbc:postgresql://" + place + "?password=hunter2")),
                "cannot connect to PostgreSQL at " + place + " (",
                "refused");
    }

    @Test
    void aWrongPasswordIsNamed() {
        HikariDataSource source = source(TestPostgres.create());
        source.setPassword("hunter2");

        assertFails(source, "cannot connect", "password authentication failed");
    }

    @Test
    void sslThatHikarisSettingsAskForIsNeverDropped() {
        HikariDataSource source = source(TestPostgres.create());
        source.addDataSourceProperty("sslmode", "verify-full");

        assertFails(source, "cannot connect", "does not support SSL");
    }

    @Test
    void aUserWhoMayNotCreateTheSchemaIsTold() {
        TestPostgres database = TestPostgres.create();
        database.sql().sql("CREATE USER powerless PASSWORD 'hunter2'").update();
        HikariDataSource source = source(database);
        source.setUsername("powerless");
        source.setPassword("hunter2");

        assertFails(source, "cannot set up its schema", "permission denied");
    }

    private static HikariDataSource source(TestPostgres database) {
        HikariDataSource source = new HikariDataSource();
        source.setJdbcUrl(database.url());
        source.setUsername(database.settings().get("spring.datasource.username"));
        source.setPassword(database.settings().get("spring.datasource.password"));
        return source;
    }

    private static void assertFails(HikariDataSource source, String... words) {
        ConnectionPools pools = new ConnectionPools(source, new DatabaseSettings(false, 0, null, null, null));

        assertThatThrownBy(() -> Schema.migrate(pools, Duration.ofMillis(1)))
                .isInstanceOf(InvalidSettings.class)
                .hasNoCause()
                .hasMessageContainingAll(words)
                .hasMessageNotContaining("hunter2")
                .hasMessageNotContaining("\n");
    }
}
