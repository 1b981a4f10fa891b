package pingpong.gateway.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.FileSystemUtils;

/** Copies a running server for a new standby, as pg_basebackup would, which the jar does not carry. */
final class BaseBackup {
    private static final Set<String> LEFT_OUT = Set.of("postmaster.pid", "postmaster.opts", "pg_internal.init");

    private BaseBackup() {}

    /** The standby fetches the write-ahead log from the server, whose wal_keep_size must cover the copy. */
    static void copy(DataSource server, Path cluster, Path target) throws IOException, SQLException {
        FileSystemUtils.deleteRecursively(target);
        try (Connection connection = server.getConnection()) {
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            sql.sql("SELECT pg_backup_start('standby', fast => true)").query().singleValue();
            copyFolder(cluster, target);
            Files.writeString(
                    target.resolve("backup_label"),
                    sql.sql("SELECT labelfile FROM pg_backup_stop(wait_for_archive => false)")
                            .query(String.class)
                            .single());
        }
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
    }

    private static void copyFolder(Path from, Path to) throws IOException {
        Files.createDirectory(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.toList()) {
                String name = entry.getFileName().toString();
                try {
                    if (Files.isDirectory(entry)) {
                        copyFolder(entry, to.resolve(name));
                    } else if (!LEFT_OUT.contains(name) && (!from.endsWith("pg_wal") || name.endsWith(".history"))) {
                        Files.copy(entry, to.resolve(name));
                    }
                } catch (NoSuchFileException removedMeanwhile) {
                    // The log that the standby replays has its removal too.
                }
            }
        }
    }
}
