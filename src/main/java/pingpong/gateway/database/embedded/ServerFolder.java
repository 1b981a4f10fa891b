package pingpong.gateway.database.embedded;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.PrivateFiles;

/** The folder "postgres" in a data folder: where its files are, who may use it, and whether its server runs. */
public final class ServerFolder {
    public static final String USER = "postgres";

    private final Path path;

    public ServerFolder(Path dataDir) throws IOException {

        this.path = PrivateFiles.folder(dataDir.resolve("postgres")).toRealPath();
    }

    public static boolean hasDatabase(Path dataDir) {
        return !Files.notExists(dataDir.resolve("postgres/cluster"));
    }

    public static String url(int port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    public Path path() {
        return path;
    }

    /** PostgreSQL's data directory. */
    public Path cluster() {
        return path.resolve("cluster");
    }

    /** Where a backup is unpacked, until it is known to work. */
    public Path restoring() {
        return path.resolve("restoring");
    }

    public Path passwordFile() {
        return path.resolve("password");
    }

    public String password() throws IOException {
        return PrivateFiles.password(passwordFile());
    }

    /** Keeps every other gateway and command out until the channel is closed. Fails with {@code ifTaken}. */
    public FileChannel lock(String ifTaken) throws IOException {
        FileChannel channel = FileChannel.open(path.resolve("gateway.lock"), CREATE, WRITE);
        try {
            InvalidSettings.require(tryLock(channel), ifTaken);
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    /** Whether the process that the server's pid file names is a server of this folder, and not of a copied one. */
    public boolean isRunning() throws IOException {
        return pidFile().stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid.strip())))
                .flatMap(process -> process.info().command())
                .filter(command -> Path.of(command).startsWith(path))
                .isPresent();
    }

    /** Empty if no server of this folder runs. */
    public OptionalInt runningPort() throws IOException {
        List<String> lines = pidFile();
        return lines.size() > 3 && isRunning()
                ? OptionalInt.of(Integer.parseInt(lines.get(3).strip()))
                : OptionalInt.empty();
    }

    public void stopServer(PostgresPrograms programs) throws IOException {
        if (isRunning()) {
            programs.run("pg_ctl", "stop", "--wait", "--mode=fast", "--pgdata=" + cluster());
        }
    }

    private List<String> pidFile() throws IOException {
        Path file = cluster().resolve("postmaster.pid");
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }
}
