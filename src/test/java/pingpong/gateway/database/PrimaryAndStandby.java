package pingpong.gateway.database;

import static java.nio.file.StandardOpenOption.APPEND;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** Two real servers with streaming replication. The standby begins as a copy of the stopped primary's folder. */
public final class PrimaryAndStandby implements AutoCloseable {
    private volatile Server primary;
    private volatile Server standby;

    private record Server(Path folder, int port, EmbeddedPostgres running) {
        static Server start(Path folder, int port) throws IOException {
            return new Server(folder, port, new EmbeddedPostgres(folder, port));
        }

        DataSource connections() {
            return new DriverManagerDataSource(running.getJdbcUrl(), running.getUsername(), running.getPassword());
        }

        JdbcClient sql() {
            return JdbcClient.create(connections());
        }

        Path cluster() {
            return folder.resolve("postgres/cluster");
        }
    }

    public PrimaryAndStandby(Path folder) throws IOException {
        new EmbeddedPostgres(folder.resolve("one"), 0).close();
        Files.writeString(folder.resolve("one/postgres/cluster/postgresql.conf"), "wal_keep_size = 512MB\n", APPEND);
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

    public List<Integer> ports() {
        return List.of(primary.port, standby.port);
    }

    public String password() {
        return primary.running.getPassword();
    }

    JdbcClient onPrimary() {
        return primary.sql();
    }

    /** Opens a connection each time, so that none outlives a crash. */
    public DataSource connectionsToPrimary() {
        return primary.connections();
    }

    public long pidOfPrimary() throws IOException {
        return Long.parseLong(
                Files.readAllLines(primary.cluster().resolve("postmaster.pid")).get(0));
    }

    /** Changes a setting of the running primary, for its open connections too. */
    public void set(String name, String value) {
        onPrimary().sql("ALTER SYSTEM SET %s = '%s'".formatted(name, value)).update();
        onPrimary().sql("SELECT pg_reload_conf()").query().singleValue();
        await().until(() ->
                onPrimary().sql("SHOW " + name).query(String.class).single().equals(value));
    }

    /** The old primary comes back as a standby, and for a while it is the only server that takes connections. */
    void failOver(Runnable meanwhile) throws IOException {
        awaitStandby("state = 'streaming'");
        Server old = primary;
        close();
        primary = standby;
        standby = startStandby(old.folder, old.port);
        meanwhile.run();
        primary = Server.start(primary.folder, primary.port);
        onPrimary().sql("SELECT pg_promote()").query().singleValue();
    }

    /** From its return on, a commit is reported only when the standby has it too. */
    public void makeSynchronous() {
        set("synchronous_standby_names", "*");
        awaitSynchronous();
    }

    public void awaitSynchronous() {
        awaitStandby("state = 'streaming' AND sync_state = 'sync'");
    }

    /** The standby has all that was committed before this, and gets nothing that is committed after it. */
    public void cutOffStandby() {
        String written = onPrimary()
                .sql("SELECT pg_current_wal_flush_lsn()::text")
                .query(String.class)
                .single();
        awaitStandby("flush_lsn >= '" + written + "'");
        standby.sql().sql("ALTER SYSTEM SET primary_conninfo = ''").update();
        standby.sql().sql("SELECT pg_reload_conf()").query().singleValue();
        await().until(() -> onPrimary()
                .sql("SELECT NOT EXISTS (SELECT FROM pg_stat_replication)")
                .query(Boolean.class)
                .single());
    }

    /** Keeps a primary that has crashed from being started again. */
    public void abandonPrimary() throws IOException {
        primary.running.close();
    }

    /** After {@link #abandonPrimary()}. What only the old primary had is gone: its folder becomes a new standby. */
    public void promoteStandby() throws IOException, SQLException {
        Server old = primary;
        primary = standby;
        onPrimary().sql("SELECT pg_promote()").query().singleValue();
        BaseBackup.copy(primary.connections(), primary.cluster(), old.cluster());
        standby = startStandby(old.folder, old.port);
    }

    private void awaitStandby(String state) {
        await().until(() -> onPrimary()
                .sql("SELECT EXISTS (SELECT FROM pg_stat_replication WHERE %s)".formatted(state))
                .query(Boolean.class)
                .single());
    }

    private Server startStandby(Path folder, int port) throws IOException {
        Path cluster = folder.resolve("postgres/cluster");
        Files.createFile(cluster.resolve("standby.signal"));
        Files.writeString(cluster.resolve("postgresql.auto.conf"), """
                primary_conninfo = 'host=127.0.0.1 port=%d user=postgres password=%s'
                wal_retrieve_retry_interval = 200ms
                """.formatted(primary.port, password()));
        return Server.start(folder, port);
    }

    @Override
    public void close() throws IOException {
        primary.running.close();
        standby.running.close();
    }
}
