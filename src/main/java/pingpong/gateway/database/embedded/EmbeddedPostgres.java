package pingpong.gateway.database.embedded;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.PrivateFiles;
import pingpong.gateway.text.Text;

/**
 * One server for one folder and one gateway. It asks for a password from its first moment, and a start fails if the
 * port is taken, so the gateway never talks to a server that it did not start.
 */
public final class EmbeddedPostgres implements JdbcConnectionDetails, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedPostgres.class);

    /** Given on the command line, which no edit of postgresql.conf overrides. */
    private static final String FIXED = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= "
            + "-c fsync=on -c synchronous_commit=on -c full_page_writes=on -p ";

    private final Path folder;
    private final Path cluster;
    private final FileChannel lock;
    private final PostgresPrograms programs;
    private final String password;
    private final int port;
    private final ScheduledExecutorService watcher;
    private final ScheduledFuture<?> watch;

    public EmbeddedPostgres(Path dataDir, int wantedPort) throws IOException {
        folder = PrivateFiles.folder(dataDir.resolve("postgres")).toRealPath();
        cluster = folder.resolve("cluster");
        lock = FileChannel.open(folder.resolve("gateway.lock"), CREATE, WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new InvalidSettings("Another gateway is using the data folder " + dataDir
                        + ". Stop it, or set GATEWAY_DATA_DIR. Several nodes need SPRING_DATASOURCE_URL");
            }
            programs = new PostgresPrograms(folder);
            password = PrivateFiles.password(folder.resolve("password"));
            if (Files.notExists(cluster)) {
                create();
            }
            // A gateway that was killed leaves its server running.
            stop();
            port = wantedPort == 0 ? freePort() : wantedPort;
            start();
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
        log.info("The embedded database in {} listens on 127.0.0.1:{}", folder, port);
        CustomizableThreadFactory threads = new CustomizableThreadFactory("embedded-postgres-");
        threads.setDaemon(true);
        watcher = Executors.newSingleThreadScheduledExecutor(threads);
        watch = watcher.scheduleWithFixedDelay(this::revive, 2, 2, SECONDS);
    }

    private void create() throws IOException {
        Path draft = folder.resolve("creating");
        FileSystemUtils.deleteRecursively(draft);
        programs.run(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + getUsername(),
                "--pwfile=" + folder.resolve("password"),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--no-locale",
                "--data-checksums",
                "--set=shared_buffers=256MB",
                "--set=autovacuum_naptime=15s",
                "--set=log_checkpoints=off",
                "--set=log_error_verbosity=terse");
        Files.move(draft, cluster);
    }

    private void start() throws IOException {
        // No server runs, so this file is stale, and its process id may by now be someone else's.
        Files.deleteIfExists(cluster.resolve("postmaster.pid"));
        programs.run(
                "pg_ctl",
                "start",
                "--wait",
                "--timeout=600",
                "--pgdata=" + cluster,
                "--log=" + folder.resolve("server.log"),
                "--options=" + FIXED + port);
    }

    private void stop() throws IOException {
        if (isRunning()) {
            programs.run("pg_ctl", "stop", "--wait", "--mode=fast", "--pgdata=" + cluster);
        }
    }

    /** Whether the process that the server's pid file names is a server of this folder, and not of a copied one. */
    private boolean isRunning() throws IOException {
        Path pidFile = cluster.resolve("postmaster.pid");
        return Files.exists(pidFile)
                && Files.readAllLines(pidFile).stream()
                        .findFirst()
                        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid.strip())))
                        .flatMap(process -> process.info().command())
                        .filter(command -> Path.of(command).startsWith(folder))
                        .isPresent();
    }

    private synchronized void revive() {
        try {
            if (lock.isOpen() && !isRunning()) {
                log.warn("The embedded database has stopped; starting it again");
                start();
            }
        } catch (IOException | RuntimeException e) {
            log.error("The embedded database did not start: {}", Text.cause(e));
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public synchronized void close() throws IOException {
        watch.cancel(false);
        watcher.shutdown();
        try (lock) {
            stop();
        }
    }
}
