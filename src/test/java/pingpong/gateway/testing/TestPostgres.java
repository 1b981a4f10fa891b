package pingpong.gateway.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.database.embedded.EmbeddedPostgres;

/** An empty database on the one real server that all tests in this JVM share. */
public record TestPostgres(String url) {
    private static final EmbeddedPostgres SERVER = start();
    private static final AtomicInteger COUNT = new AtomicInteger();

    public static TestPostgres create() {
        return createFrom("template1");
    }

    /** Every table and sequence, as a restored backup has them. Nobody may be connected. */
    public TestPostgres copy() {
        return createFrom(url.replaceAll(".*/", ""));
    }

    private static TestPostgres createFrom(String template) {
        String name = "test" + COUNT.incrementAndGet();
        new TestPostgres(SERVER.getJdbcUrl())
                .sql()
                .sql("CREATE DATABASE " + name + " TEMPLATE " + template)
                .update();
        return named(name);
    }

    static TestPostgres named(String name) {
        return new TestPostgres(SERVER.getJdbcUrl().replaceFirst("postgres$", name));
    }

    public int port() {
        return Integer.parseInt(url.replaceAll(".*:|/.*", ""));
    }

    /** The same database by way of a {@link Relay}. */
    public TestPostgres through(Relay relay) {
        return new TestPostgres(url.replaceFirst(":\\d+/", ":" + relay.port() + "/"));
    }

    public Map<String, String> settings() {
        return Map.of(
                "spring.datasource.url", url,
                "spring.datasource.username", SERVER.getUsername(),
                "spring.datasource.password", SERVER.getPassword());
    }

    public DataSource dataSource() {
        return new DriverManagerDataSource(url, SERVER.getUsername(), SERVER.getPassword());
    }

    /** A transaction that has run the statement. It keeps its locks and its snapshot until it ends. */
    public Connection inTransaction(String statement) throws SQLException {
        Connection connection = dataSource().getConnection();
        connection.setAutoCommit(false);
        connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        try (Statement first = connection.createStatement()) {
            first.execute(statement);
        }
        return connection;
    }

    /** The arguments for a command line that uses it. */
    public String[] arguments() {
        return settings().entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new);
    }

    /** Opens a connection for each statement. */
    public JdbcClient sql() {
        return JdbcClient.create(dataSource());
    }

    private static EmbeddedPostgres start() {
        try {
            Path folder = Files.createTempDirectory("gateway-test-postgres");
            EmbeddedPostgres server = new EmbeddedPostgres(folder, 0);
            cheapenSignIn(server);
            installSpringsShutdownHook();
            // These run after Spring has closed the gateways that are still up.
            SpringApplication.getShutdownHandlers().add(() -> {
                try {
                    server.close();
                    FileSystemUtils.deleteRecursively(folder);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * By default the driver hashes the password 4,096 times, which is half the cost of a connection. The role's setting
     * is for the users that tests create.
     */
    private static void cheapenSignIn(EmbeddedPostgres server) {
        JdbcClient.create(new DriverManagerDataSource(server.getJdbcUrl(), server.getUsername(), server.getPassword()))
                .sql("""
                        SET scram_iterations = 1;
                        ALTER ROLE CURRENT_USER SET scram_iterations = 1;
                        ALTER ROLE CURRENT_USER PASSWORD '%s'
                        """.formatted(server.getPassword()))
                .update();
    }

    /** Spring installs it when an application first runs, and tests of the packaged jar run none in this JVM. */
    private static void installSpringsShutdownHook() {
        SpringApplication empty = new SpringApplication(Object.class);
        empty.setWebApplicationType(WebApplicationType.NONE);
        empty.setBannerMode(Banner.Mode.OFF);
        empty.setLogStartupInfo(false);
        empty.setListeners(List.of());
        empty.setInitializers(List.of());
        empty.run().close();
    }
}
