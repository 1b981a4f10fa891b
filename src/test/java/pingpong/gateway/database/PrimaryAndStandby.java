package pingpong.gateway.database;

import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** Two real servers with streaming replication. The standby begins as a copy of the stopped primary's folder. */
final class PrimaryAndStandby implements AutoCloseable {
    private Server primary;
    private Server standby;

    private record Server(Path folder, int port, EmbeddedPostgres running) {
        static Server start(Path folder, int port) throws IOException {
            return new Server(folder, port, new EmbeddedPostgres(folder, port));
        }

        JdbcClient sql() {
            return JdbcClient.create(
                    new DriverManagerDataSource(running.getJdbcUrl(), running.getUsername(), running.getPassword()));
        }
    }

    PrimaryAndStandby(Path folder) throws IOException {
        new EmbeddedPostgres(folder.resolve("one"), 0).close();
        FileSystemUtils.copyRecursively(folder.resolve("one"), folder.resolve("two"));
        Files.setPosixFilePermissions(
                folder.resolve("two/postgres/cluster"), PosixFilePermissions.fromString("rwx------"));
        primary = Server.start(folder.resolve("one"), GatewayJar.freePort());
        standby = startStandby(folder.resolve("two"), GatewayJar.freePort());
    }

    TestPostgres bothHosts() {
        return new TestPostgres(
                "jdbc:postgresql://127.0.0.1:%d,127.0.0.1:%d/postgres".formatted(primary.port, standby.port));
    }

    String password() {
        return primary.running.getPassword();
    }

    JdbcClient onPrimary() {
        return primary.sql();
    }

    /** Changes a setting of the running primary, for its open connections too. */
    void set(String name, String value) {
        onPrimary().sql("ALTER SYSTEM SET %s = '%s'".formatted(name, value)).update();
        onPrimary().sql("SELECT pg_reload_conf()").query().singleValue();
        await().until(() ->
                onPrimary().sql("SHOW " + name).query(String.class).single().equals(value));
    }

    /** The old primary comes back as a standby, and for a while it is the only server that takes connections. */
    void failOver(Runnable meanwhile) throws IOException {
        await().until(() -> onPrimary()
                .sql("SELECT EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')")
                .query(Boolean.class)
                .single());
        Server old = primary;
        close();
        primary = standby;
        standby = startStandby(old.folder, old.port);
        meanwhile.run();
        primary = Server.start(primary.folder, primary.port);
        onPrimary().sql("SELECT pg_promote()").query().singleValue();
    }

    private Server startStandby(Path folder, int port) throws IOException {
        Path cluster = folder.resolve("postgres/cluster");
        Files.createFile(cluster.resolve("standby.signal"));
        Files.writeString(
                cluster.resolve("postgresql.auto.conf"),
                "primary_conninfo = 'host=127.0.0.1 port=%d user=postgres password=%s'%n"
                        .formatted(primary.port, password()));
        return Server.start(folder, port);
    }

    @Override
    public void close() throws IOException {
        primary.running.close();
        standby.running.close();
    }
}
