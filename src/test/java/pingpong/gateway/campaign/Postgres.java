package pingpong.gateway.campaign;

import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.testing.Relay;

/** A server of the campaign's own, with fsync on, which belongs to neither node. */
final class Postgres implements AutoCloseable {
    private final EmbeddedPostgres server;
    private final Path pidFile;

    Postgres(Path folder) throws IOException {
        server = new EmbeddedPostgres(folder, 0);
        pidFile = folder.resolve("postgres/cluster/postmaster.pid");
    }

    int port() {
        return URI.create(server.getJdbcUrl().substring("jdbc:".length())).getPort();
    }

    Map<String, String> environment(Relay through) {
        return Map.of(
                "SPRING_DATASOURCE_URL", server.getJdbcUrl().replace(":" + port(), ":" + through.port()),
                "SPRING_DATASOURCE_USERNAME", server.getUsername(),
                "SPRING_DATASOURCE_PASSWORD", server.getPassword());
    }

    /** Opens a connection for each statement, so that none outlives a crash. */
    JdbcClient sql() {
        return JdbcClient.create(connections());
    }

    /** Each in a transaction of its own. */
    void execute(String... statements) {
        Stream.of(statements).forEach(new JdbcTemplate(connections())::execute);
    }

    private DataSource connections() {
        return new DriverManagerDataSource(server.getJdbcUrl(), server.getUsername(), server.getPassword());
    }

    /** Every process quits at once, and what was only in memory is gone. Returns when the server has recovered. */
    void crash() throws IOException, InterruptedException {
        String before = startTime();
        Signal.QUIT.send(Long.parseLong(Files.readAllLines(pidFile).get(0)));
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(200))
                .ignoreExceptions()
                .until(() -> !startTime().equals(before));
    }

    private String startTime() {
        return sql().sql("SELECT pg_postmaster_start_time()::text")
                .query(String.class)
                .single();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
