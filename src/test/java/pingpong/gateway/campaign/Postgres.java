package pingpong.gateway.campaign;

import static java.util.stream.Collectors.joining;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.PrimaryAndStandby;
import pingpong.gateway.testing.Relay;

/** The campaign's own primary and synchronous standby, with fsync on, which belong to neither node. */
final class Postgres implements AutoCloseable {
    private static final String SET_CLOCK = """
            CREATE OR REPLACE FUNCTION gateway.now() RETURNS timestamptz LANGUAGE sql STABLE PARALLEL SAFE
            AS $$ SELECT statement_timestamp() - interval '%d seconds' $$
            """;

    private final PrimaryAndStandby servers;

    Postgres(Path folder) throws IOException {
        servers = new PrimaryAndStandby(folder);
        servers.makeSynchronous();
    }

    List<Integer> ports() {
        return servers.ports();
    }

    /** @param through a relay for each of the ports */
    Map<String, String> environment(List<Relay> through) {
        return Map.of(
                "SPRING_DATASOURCE_URL",
                through.stream()
                        .map(relay -> "127.0.0.1:" + relay.port())
                        .collect(joining(",", "jdbc:postgresql://", "/postgres")),
                "SPRING_DATASOURCE_USERNAME",
                "postgres",
                "SPRING_DATASOURCE_PASSWORD",
                servers.password());
    }

    JdbcClient sql() {
        return JdbcClient.create(servers.connectionsToPrimary());
    }

    /** Each in a transaction of its own. */
    void execute(String... statements) {
        Stream.of(statements).forEach(new JdbcTemplate(servers.connectionsToPrimary())::execute);
    }

    /** For the connections that are open too. A failover forgets it. */
    void set(String name, String value) {
        servers.set(name, value);
    }

    /** Every process quits at once, and what was only in memory is gone. Returns when the server has recovered. */
    void crash() throws IOException, InterruptedException {
        String before = startTime();
        Signal.QUIT.send(servers.pidOfPrimary());
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(200))
                .ignoreExceptions()
                .until(() -> !startTime().equals(before));
        servers.awaitSynchronous();
    }

    /** From now on the primary commits alone. The standby has all that was committed before the time returned. */
    Instant cutOffStandby() {
        servers.set("synchronous_standby_names", "");
        Instant complete = Instant.now();
        servers.cutOffStandby();
        return complete;
    }

    void setClockBehind(Duration behind) {
        execute(SET_CLOCK.formatted(behind.toSeconds()));
    }

    /** As a crash, but the server never comes back. */
    void losePrimary() throws IOException, InterruptedException {
        ProcessHandle primary = ProcessHandle.of(servers.pidOfPrimary()).orElseThrow();
        Signal.QUIT.send(primary.pid());
        await().until(() -> primary.info().command().isEmpty());
        servers.abandonPrimary();
    }

    /** Returns when the new primary has a synchronous standby of its own. */
    void promoteStandby() throws IOException, SQLException {
        servers.promoteStandby();
        servers.makeSynchronous();
    }

    private String startTime() {
        return sql().sql("SELECT pg_postmaster_start_time()::text")
                .query(String.class)
                .single();
    }

    @Override
    public void close() throws IOException {
        servers.close();
    }
}
