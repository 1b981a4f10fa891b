package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pingpong.gateway.settings.InvalidSettings;

/** Copies the files of a running server. They change meanwhile, which replaying the write-ahead log puts right. */
final class ClusterFiles {
    /** Folders whose content belongs to the running server alone. The log is copied afterwards. */
    private static final Set<String> EMPTIED = Set.of(
            "pg_wal",
            "pg_replslot",
            "pg_dynshmem",
            "pg_notify",
            "pg_serial",
            "pg_snapshots",
            "pg_stat_tmp",
            "pg_subtrans");

    private static final Pattern LEFT_OUT = Pattern.compile("postmaster\\.(pid|opts)|pg_internal\\.init.*|pgsql_tmp.*");

    private final Path cluster;
    private final BackupWriter backup;

    ClusterFiles(Path cluster, BackupWriter backup) {
        this.cluster = cluster;
        this.backup = backup;
    }

    void copyData() throws IOException {
        InvalidSettings.require(
                names(cluster.resolve("pg_tblspc")).isEmpty(),
                "The database has a tablespace outside the data folder, which backup cannot copy. Use pg_basebackup.");
        copyFolder("");
    }

    /** The names of the log's segments sort by their position in it. */
    void copyLog(String firstSegment, String lastSegment) throws IOException {
        for (String name : names(cluster.resolve("pg_wal"))) {
            boolean needed = name.matches("[0-9A-F]{24}")
                    && name.compareTo(firstSegment) >= 0
                    && name.compareTo(lastSegment) <= 0;
            if (needed || name.endsWith(".history")) {
                backup.addFile("pg_wal/" + name, cluster.resolve("pg_wal/" + name));
            }
        }
    }

    private void copyFolder(String prefix) throws IOException {
        for (String name : names(cluster.resolve(prefix))) {
            if (!LEFT_OUT.matcher(name).matches()) {
                copy(prefix + name);
            }
        }
    }

    private void copy(String name) throws IOException {
        Path file = cluster.resolve(name);
        try {
            if (Files.isDirectory(file)) {
                backup.addFolder(name);
                if (!EMPTIED.contains(name)) {
                    copyFolder(name + "/");
                }
            } else {
                backup.addFile(name, file);
            }
        } catch (NoSuchFileException droppedMeanwhile) {
            // The log has the removal.
        }
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
