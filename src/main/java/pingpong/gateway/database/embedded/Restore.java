package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.database.continuity.RestoreMark;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.PrivateFiles;

/** Puts a backup into a data folder. A database that is there is touched only once the backup is known to work. */
public final class Restore {
    /** @param replaced A data folder with the database that was there before, if there was one. */
    public record Restored(BackupLabel backup, @Nullable Path replaced) {}

    private Restore() {}

    public static Restored run(Path file, Path dataDir, boolean replace) throws IOException {
        BackupReader backup = new BackupReader(file);
        BackupLabel label = backup.label();
        label.requireRestorableHere();
        ServerFolder folder = new ServerFolder(dataDir);
        FileChannel lock = folder.lock("A gateway or another command is using the data folder " + dataDir
                + ". Stop it first, or restore into another folder with GATEWAY_DATA_DIR.");
        try (lock) {
            boolean occupied = ServerFolder.hasDatabase(dataDir);
            InvalidSettings.require(
                    replace || !occupied,
                    "There is already a database in " + dataDir + ". Add --replace to move it aside,"
                            + " or restore into another folder with GATEWAY_DATA_DIR.");
            PostgresPrograms programs = new PostgresPrograms(folder.path());
            prepare(backup, label, folder, programs);
            Path replaced = occupied ? moveAside(folder, dataDir, programs) : null;
            DurableMove.move(folder.restoring(), folder.cluster());
            return new Restored(label, replaced);
        }
    }

    /** In single-user mode PostgreSQL replays the log, takes this folder's password and the mark, and opens no port. */
    private static void prepare(BackupReader backup, BackupLabel label, ServerFolder folder, PostgresPrograms programs)
            throws IOException {
        Path draft = folder.restoring();
        FileSystemUtils.deleteRecursively(draft);
        try {
            backup.unpack(PrivateFiles.folder(draft));
            programs.runWithInput(
                    "ALTER USER %s PASSWORD '%s'\n%s\n"
                            .formatted(
                                    ServerFolder.USER,
                                    folder.password().replace("'", "''"),
                                    RestoreMark.statement("postgres", label.madeAt())),
                    "postgres",
                    "--single",
                    "-D",
                    draft.toString(),
                    "--fsync=on",
                    "--exit_on_error=on",
                    "--log_min_error_statement=panic",
                    "postgres");
        } catch (IOException | RuntimeException e) {
            FileSystemUtils.deleteRecursively(draft);
            throw e;
        }
    }

    private static Path moveAside(ServerFolder folder, Path dataDir, PostgresPrograms programs) throws IOException {
        // A gateway that was killed leaves its server running.
        folder.stopServer(programs);
        Path replaced = Files.createTempDirectory(dataDir, "replaced-");
        ServerFolder aside = new ServerFolder(replaced);
        Files.copy(folder.passwordFile(), aside.passwordFile(), StandardCopyOption.COPY_ATTRIBUTES);
        DurableMove.move(folder.cluster(), aside.cluster());
        return replaced;
    }
}
