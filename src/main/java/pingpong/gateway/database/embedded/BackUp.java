package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.OptionalInt;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.GatewayVersion;
import pingpong.gateway.settings.InvalidSettings;

/**
 * Backs up the embedded database by PostgreSQL's low-level backup functions: its files as they are found, and the
 * write-ahead log from before the first to after the last. That takes in the tables of users' routes, and no lock.
 */
public final class BackUp {
    /** A temporary slot keeps the log from being recycled for as long as this connection lasts. */
    private static final String KEEP_LOG =
            "SELECT slot_name FROM pg_create_physical_replication_slot('backup_' || pg_backend_pid(), true, true)";

    private static final String LOG_WAS_KEPT =
            "SELECT wal_status <> 'lost' FROM pg_replication_slots WHERE slot_name = ?";
    private static final String START = "SELECT pg_walfile_name(pg_backup_start('pingpong-gateway', true))";
    private static final String STOP = """
            SELECT pg_walfile_name(lsn - 1) AS last_segment, labelfile, date_trunc('second', now()) AS made_at
            FROM pg_backup_stop(false)
            """;

    private record End(String lastSegment, String recoveryLabel, Instant madeAt) {}

    private BackUp() {}

    /** If no server runs in the data folder, one is started for as long as this takes. */
    public static BackupLabel run(Path dataDir, Path file) throws IOException, SQLException {
        InvalidSettings.require(
                ServerFolder.hasDatabase(dataDir),
                "There is no embedded database in " + dataDir
                        + ". Run backup in the gateway's folder, or set GATEWAY_DATA_DIR.");
        ServerFolder folder = new ServerFolder(dataDir);
        requireUsable(file, folder);
        OptionalInt port = folder.runningPort();
        if (port.isPresent()) {
            return copy(folder, ServerFolder.url(port.getAsInt()), file);
        }
        try (EmbeddedPostgres server = new EmbeddedPostgres(dataDir, 0)) {
            return copy(folder, server.getJdbcUrl(), file);
        }
    }

    private static void requireUsable(Path file, ServerFolder folder) throws IOException {
        InvalidSettings.require(
                !Files.exists(file, LinkOption.NOFOLLOW_LINKS), file + " already exists. Give the name of a new file.");
        Path place = file.toAbsolutePath().resolveSibling(".");
        InvalidSettings.require(
                Files.isDirectory(place) && Files.isWritable(place),
                "The folder " + place.normalize() + " does not exist, or this user may not write to it.");
        InvalidSettings.require(
                !place.toRealPath().startsWith(folder.path()),
                "A backup cannot be kept in the database's own folder, " + folder.path() + ".");
    }

    private static BackupLabel copy(ServerFolder folder, String url, Path file) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection(url, ServerFolder.USER, folder.password());
                BackupWriter backup = new BackupWriter(file)) {
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            ClusterFiles files = new ClusterFiles(folder.cluster(), backup);
            String slot = sql.sql(KEEP_LOG).query(String.class).single();

            String firstSegment = sql.sql(START).query(String.class).single();
            files.copyData();
            End end = sql.sql(STOP)
                    .query((row, n) -> new End(
                            row.getString("last_segment"), row.getString("labelfile"), Sql.instant(row, "made_at")))
                    .single();
            files.copyLog(firstSegment, end.lastSegment);
            backup.addText("backup_label", end.recoveryLabel);

            InvalidSettings.require(
                    sql.sql(LOG_WAS_KEPT).param(slot).query(Boolean.class).single(),
                    "No backup was made: PostgreSQL removed log that it needs. Raise max_slot_wal_keep_size.");
            BackupLabel label = new BackupLabel(
                    end.madeAt,
                    GatewayVersion.current(),
                    Files.readString(folder.cluster().resolve("PG_VERSION")).strip(),
                    PostgresPrograms.platform());
            backup.complete(label);
            return label;
        }
    }
}
