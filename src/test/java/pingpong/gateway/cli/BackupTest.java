package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.database.embedded.ServerFolder;

/** One backup is made while money moves between two tables, and the log is switched and recycled. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It reads POSIX permissions")
class BackupTest {
    private static Folder running;
    private static EmbeddedPostgres server;
    private static Path backup;
    private static long movedBefore;

    @TempDir
    Path empty;

    @BeforeAll
    static void backUpUnderLoad(@TempDir Path folder) throws IOException {
        running = new Folder(folder);
        server = new EmbeddedPostgres(folder.resolve("data"), 0);
        sql(server).sql("""
                CREATE TABLE a_source AS SELECT generate_series(1, 100000) AS coin;
                ALTER TABLE a_source ADD PRIMARY KEY (coin);
                CREATE TABLE z_target (coin integer PRIMARY KEY)
                """).update();
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> load = CompletableFuture.runAsync(() -> {
            while (!done.get()) {
                sql(server).sql("""
                        WITH moved AS (DELETE FROM a_source WHERE coin = (SELECT min(coin) FROM a_source) RETURNING coin)
                        INSERT INTO z_target SELECT coin FROM moved;
                        DROP TABLE IF EXISTS passing; CREATE TABLE passing AS SELECT 1
                        """).update();
            }
        });
        CompletableFuture<Void> recycling = CompletableFuture.runAsync(() -> {
            await().until(() -> done.get() || count(server, "pg_replication_slots") > 0);
            for (int i = 0; i < 3; i++) {
                sql(server)
                        .sql("DO 'BEGIN PERFORM pg_switch_wal(); END'; CHECKPOINT")
                        .update();
            }
        });
        backup = folder.resolve("backup.zip");
        try {
            movedBefore = await().until(() -> count(server, "z_target"), moved -> moved > 0);
            assertThat(running.run("backup", backup.toString()).lines())
                    .singleElement()
                    .asString()
                    .startsWith("Wrote backup.zip.");
        } finally {
            done.set(true);
        }
        load.join();
        recycling.join();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void aRestoredDatabaseIsConsistentAndIsReplacedOnlyWhenAskedAndThenKept() throws IOException {
        Folder other = new Folder(empty);
        Path data = empty.resolve("data");
        assertThat(other.run("restore", backup.toString()).lines())
                .first()
                .asString()
                .startsWith("Restored");
        try (EmbeddedPostgres restored = new EmbeddedPostgres(data, 0)) {
            assertThat(count(restored, "z_target")).isGreaterThanOrEqualTo(movedBefore);
            assertThat(count(restored, "z_target") + count(restored, "a_source"))
                    .isEqualTo(100_000);
            assertThat(count(restored, "a_source JOIN z_target USING (coin)")).isZero();
            sql(restored).sql("CREATE TABLE later AS SELECT 1").update();
        }

        Path ofStopped = empty.resolve("stopped.zip");
        assertThat(other.run("backup", ofStopped.toString()).status()).isZero();
        assertThat(new ServerFolder(data).isRunning()).isFalse();
        try (EmbeddedPostgres restored = new EmbeddedPostgres(data, 0)) {
            sql(restored).sql("INSERT INTO later VALUES (2)").update();
        }

        assertRefused(other.run("restore", ofStopped.toString()), "There is already a database in data. Add --replace");
        Path damaged = changed(bytes -> {
            bytes[bytes.length / 2] ^= 0x10;
            return bytes;
        });
        assertRefused(other.run("restore", "--replace", damaged.toString()), "is not a complete backup");

        String kept =
                other.run("restore", "--replace", ofStopped.toString()).lines().get(1);
        try (EmbeddedPostgres restored = new EmbeddedPostgres(data, 0);
                EmbeddedPostgres replaced =
                        new EmbeddedPostgres(empty.resolve(kept.replaceAll(".* in |\\.$", "")), 0)) {
            assertThat(count(restored, "later")).isEqualTo(1);
            assertThat(count(replaced, "later")).isEqualTo(2);
        }
    }

    @Test
    void aBackupIsPrivateAndLeavesNothingBehind() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                .isEqualTo("rw-------");
        assertThat(running.path).isDirectoryNotContaining("glob:**.partial");
        await().until(() -> count(server, "pg_replication_slots") == 0);
    }

    @Test
    void aBackupThatLosesItsServerLeavesNoFile() {
        CompletableFuture<Folder.Output> cutShort = CompletableFuture.supplyAsync(
                () -> running.run("backup", empty.resolve("cut.zip").toString()));
        await().until(() ->
                count(server, "(SELECT pg_terminate_backend(active_pid) FROM pg_replication_slots) ended") > 0);

        assertThat(cutShort.join().status()).isEqualTo(1);
        assertThat(empty).isEmptyDirectory();
    }

    @Test
    void aFileThatIsCutShortOrSomethingElseIsNotRestored() throws IOException {
        Folder other = new Folder(empty);
        for (Path file : List.of(
                changed(bytes -> Arrays.copyOf(bytes, bytes.length - 30)),
                changed(bytes -> Arrays.copyOf(bytes, bytes.length / 2)),
                changed(bytes -> new byte[0]),
                zipOf("cluster/PG_VERSION", "17"))) {
            assertRefused(other.run("restore", file.toString()), "is not a complete backup");
        }
        assertRefused(other.run("restore", empty.resolve("missing.zip").toString()), "There is no file missing.zip");
        Path older = zipOf(
                "pingpong-gateway-backup.properties", "madeAt=2026-01-16T10:00:00Z\npostgres=9\nplatform=linux-x86_64");
        assertRefused(other.run("restore", older.toString()), "The backup is of PostgreSQL 9 on linux-x86_64");
        assertThat(empty.resolve("data")).doesNotExist();
    }

    @Test
    void aGatewayDoesNotBeginAnEmptyDatabaseAfterARestoreWasInterrupted() throws IOException {
        Files.createDirectories(new ServerFolder(empty).restoring());

        assertThatThrownBy(() -> new EmbeddedPostgres(empty, 0)).hasMessageContaining("Run restore again");
    }

    @Test
    void mistakesAreRefusedWithTheirCause() {
        String fresh = empty.resolve("new.zip").toString();
        assertRefused(running.run("backup", backup.toString()), "already exists");
        assertRefused(running.run("backup", empty.resolve("no/new.zip").toString()), "does not exist");
        assertRefused(
                running.run(
                        "backup",
                        running.path.resolve("data/postgres/cluster/new.zip").toString()),
                "own folder");
        assertRefused(
                running.run("backup", fresh, "--spring.datasource.url=jdbc:postgresql://127.0.0.1:1/shop"),
                "another PostgreSQL");
        assertRefused(new Folder(empty).run("backup", fresh), "There is no embedded database in data");
        assertRefused(running.run("restore", "--replace", backup.toString()), "Stop it first");
        assertThat(empty.resolve("data")).doesNotExist();
    }

    private Path changed(UnaryOperator<byte[]> change) throws IOException {
        return Files.write(Files.createTempFile(empty, "changed", ".zip"), change.apply(Files.readAllBytes(backup)));
    }

    private Path zipOf(String name, String text) throws IOException {
        Path file = Files.createTempFile(empty, "other", ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(text.getBytes(UTF_8));
        }
        return file;
    }

    private static void assertRefused(Folder.Output output, String cause) {
        assertThat(output.lines()).singleElement().asString().contains(cause);
        assertThat(output.status()).isEqualTo(1);
    }

    private static long count(EmbeddedPostgres server, String rows) {
        return sql(server).sql("SELECT count(*) FROM " + rows).query(Long.class).single();
    }

    private static JdbcClient sql(EmbeddedPostgres server) {
        return JdbcClient.create(
                new DriverManagerDataSource(server.getJdbcUrl(), server.getUsername(), server.getPassword()));
    }
}
