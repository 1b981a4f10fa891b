package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.PGConnection;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.database.continuity.CommitMarks.CommitMark;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restoration.Sign;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.testing.Continuity;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.PlainLogin;
import pingpong.gateway.testing.TestPostgres;

/** What does and does not count as a database that has gone back. See also FailoverTest and RestoreTest. */
class WentBackTest {
    private final TestPostgres database = TestPostgres.create();

    @BeforeEach
    void admit() {
        PlainLogin.admit(database.sql());
    }

    @Test
    void aReloadedDumpStopsWorkAcrossRestartsUntilItIsResumed() throws Exception {
        Instant started = Instant.now();
        Map<String, String> dump;
        try (Database unused = PlainLogin.node(database.url())) {
            dump = dump();
        }
        Instant dumped = Instant.now();
        reload(dump);
        PlainLogin.node(database.url()).close();

        try (Database node = PlainLogin.node(database.url())) {
            Restoration restoration = new Continuity(node).restoration().orElseThrow();
            assertThat(restoration.sign()).isEqualTo(Sign.UNVOUCHED);
            assertThat(restoration.incompleteFrom()).isBetween(started, dumped);
            assertThat(new Continuity(node).mayWork()).isFalse();

            assertThat(new Restorations(node.work()).resume(ended -> {})).isTrue();
        }
        assertWorksAtOnce(database.url());
    }

    @Test
    void aCopyOfTheDatabaseIsTakenForARestore() {
        PlainLogin.node(database.url()).close();
        TestPostgres copy = database.copy();
        PlainLogin.admit(copy.sql());

        try (Database node = PlainLogin.node(copy.url())) {
            assertThat(new Continuity(node).restoration()).isPresent();
        }
        assertWorksAtOnce(database.url());
    }

    @Test
    void aRunningNodeMayNotWorkOnAReloadedDumpEvenBeforeItHasLooked() throws Exception {
        try (Database node = PlainLogin.node(database.url())) {
            Map<String, String> dump = dump();
            new Continuity(node).awaitTwoChecks();
            try (Connection blocker = database.inTransaction("LOCK gateway.commit_mark")) {
                String marks = dump.remove("commit_mark");
                await().until(() -> database.sql()
                        .sql("SELECT EXISTS (SELECT FROM pg_locks WHERE relation = 'gateway.commit_mark'::regclass"
                                + " AND NOT granted)")
                        .query(Boolean.class)
                        .single());
                reload(Map.of("origin", dump.get("origin")));

                assertThat(new Continuity(node).restoration()).isEmpty();
                assertThat(new Continuity(node).mayWork()).isFalse();

                load(blocker, Map.of("commit_mark", marks));
                blocker.commit();
            }

            assertThat(new Continuity(node).awaitRestoration().sign()).isEqualTo(Sign.LOST);
        }
    }

    @Test
    void maintenanceIsNoRestore() {
        PlainLogin.node(database.url()).close();

        database.sql().sql("VACUUM (FREEZE, FULL)").update();

        assertWorksAtOnce(database.url());
    }

    @Test
    void marksDoNotPileUp() {
        try (Database node = PlainLogin.node(database.url())) {
            for (int i = 0; i < 50; i++) {
                node.work().transact(() -> write(node));
            }

            await().until(() -> database.sql()
                            .sql("SELECT count(*) FROM gateway.commit_mark")
                            .query(Long.class)
                            .single()
                    <= 2);
            assertThat(new Continuity(node).mayWork()).isTrue();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It sends a signal")
    void aRestartOrACrashStopsNothingButOlderFilesUnderARunningNodeDo(@TempDir Path folder) throws Exception {
        int port = GatewayJar.freePort();
        Path cluster = folder.resolve("postgres/cluster");
        Path older = folder.resolve("older");
        EmbeddedPostgres server = new EmbeddedPostgres(folder, port);
        String url = server.getJdbcUrl();
        JdbcClient admin = JdbcClient.create(new DriverManagerDataSource(url, "postgres", server.getPassword()));
        PlainLogin.admit(admin);
        try (Database node = PlainLogin.node(url)) {
            Continuity continuity = new Continuity(node);
            Instant firstStart = startOf(admin);
            server.close();
            FileSystemUtils.copyRecursively(cluster, older);
            server = new EmbeddedPostgres(folder, port);
            continuity.awaitWork();

            // A thread that stood still between its commit and telling of it must not acknowledge it now.
            assertThatThrownBy(() -> node.marks().committed(new CommitMark(UUID.randomUUID(), firstStart)))
                    .isInstanceOf(DataAccessResourceFailureException.class);

            Instant secondStart = startOf(admin);
            await().ignoreExceptions().until(() -> node.work().inTransaction(() -> write(node)) == 1);
            String pid = Files.readAllLines(cluster.resolve("postmaster.pid")).get(0);
            assertThat(new ProcessBuilder("sh", "-c", "kill -QUIT " + pid)
                            .start()
                            .waitFor())
                    .isZero();
            await().ignoreExceptions().until(() -> startOf(admin).isAfter(secondStart));
            continuity.awaitWork();
            assertWorksAtOnce(url);

            server.close();
            FileSystemUtils.deleteRecursively(cluster);
            Files.setPosixFilePermissions(Files.move(older, cluster), PosixFilePermissions.fromString("rwx------"));
            server = new EmbeddedPostgres(folder, port);

            boolean mayWork = await().ignoreExceptions().until(continuity::mayWork, answer -> true);
            assertThat(mayWork).isFalse();
            assertThat(continuity.awaitRestoration().sign()).isEqualTo(Sign.LOST);
        } finally {
            server.close();
        }
    }

    @Test
    void aDatabaseThatIsNotUtf8IsRefusedAndLeftEmpty() {
        for (String encoding : List.of("LATIN1", "SQL_ASCII")) {
            database.sql()
                    .sql("CREATE DATABASE in_%1$s OWNER plain ENCODING '%1$s' TEMPLATE template0".formatted(encoding))
                    .update();
            TestPostgres other =
                    new TestPostgres(database.url().replaceFirst("\\w+$", "in_" + encoding.toLowerCase(Locale.ROOT)));

            assertThatThrownBy(() -> PlainLogin.node(other.url()))
                    .isInstanceOf(InvalidSettings.class)
                    .hasMessageContainingAll("encoding UTF8", "has " + encoding);
            assertThat(other.sql()
                            .sql("SELECT to_regnamespace('gateway') IS NULL")
                            .query(Boolean.class)
                            .single())
                    .isTrue();
        }
    }

    @Test
    void aServerOlderThan14IsRefused() {
        ServerRequirements.check(new ServerRequirements.ServerFacts(14, "UTF8"), "db/shop");

        assertThatThrownBy(() -> ServerRequirements.check(new ServerRequirements.ServerFacts(13, "UTF8"), "db/shop"))
                .isInstanceOf(InvalidSettings.class)
                .hasMessageContainingAll("PostgreSQL 14 or later", "db/shop has version 13");
    }

    private static void assertWorksAtOnce(String url) {
        try (Database node = PlainLogin.node(url)) {
            assertThat(new Continuity(node).mayWork()).isTrue();
        }
    }

    private static int write(Database node) {
        return node.work()
                .sql()
                .sql("UPDATE gateway.write_probe SET written_at = now()")
                .update();
    }

    private static Instant startOf(JdbcClient server) {
        return server.sql("SELECT pg_postmaster_start_time() AS start")
                .query((row, n) -> Sql.instant(row, "start"))
                .single();
    }

    /** Each table's rows in one snapshot, by COPY as in pg_dump, which the jar does not carry. */
    private Map<String, String> dump() throws SQLException, IOException {
        Map<String, String> rows = new LinkedHashMap<>();
        try (Connection connection = database.dataSource().getConnection()) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            for (String table : database.sql()
                    .sql("SELECT tablename FROM pg_tables WHERE schemaname = 'gateway'")
                    .query(String.class)
                    .list()) {
                StringWriter text = new StringWriter();
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyOut("COPY gateway." + table + " TO STDOUT", text);
                rows.put(table, text.toString());
            }
        }
        return rows;
    }

    /** Into the very same tables, which leaves the fewest signs. */
    private void reload(Map<String, String> dump) throws SQLException, IOException {
        try (Connection connection = database.dataSource().getConnection()) {
            load(connection, dump);
        }
    }

    private static void load(Connection connection, Map<String, String> dump) throws SQLException, IOException {
        // As pg_restore does, which creates triggers and foreign keys last.
        connection.createStatement().execute("SET session_replication_role = replica");
        for (Map.Entry<String, String> table : dump.entrySet()) {
            connection.createStatement().execute("DELETE FROM gateway." + table.getKey());
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY gateway." + table.getKey() + " FROM STDIN", new StringReader(table.getValue()));
        }
    }
}
