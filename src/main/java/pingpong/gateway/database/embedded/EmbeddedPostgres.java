package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.PublicApi;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.worker.Worker;

/**
 * One server for one folder and one gateway. It asks for a password from its first moment, and a start fails if the
 * port is taken, so the gateway never talks to a server that it did not start.
 */
@PublicApi
public final class EmbeddedPostgres implements JdbcConnectionDetails, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedPostgres.class);

    /** Given on the command line, which no edit of postgresql.conf overrides. */
    private static final String FIXED = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= "
            + "-c fsync=on -c synchronous_commit=on -c full_page_writes=on -p ";

    private final ServerFolder server;
    private final Path folder;
    private final Path cluster;
    private final FileChannel lock;
    private final PostgresPrograms programs;
    private final String password;
    private final int port;
    private final Worker watcher;

    public EmbeddedPostgres(Path dataDir, int wantedPort) throws IOException {
        server = new ServerFolder(dataDir);
        folder = server.path();
        cluster = server.cluster();
        lock = server.lock("Another gateway is using the data folder " + dataDir + ", or a backup or restore is."
                + " Stop it, or set GATEWAY_DATA_DIR. Several nodes need SPRING_DATASOURCE_URL");
        try {
            InvalidSettings.require(
                    Files.exists(cluster) || Files.notExists(server.restoring()),
                    "A restore into " + dataDir + " was interrupted. Run restore again, or remove " + server.restoring()
                            + " to begin with an empty database.");
            programs = new PostgresPrograms(folder);
            password = server.password();
            if (Files.notExists(cluster)) {
                create();
            }
            // A gateway that was killed leaves its server running.
            server.stopServer(programs);
            port = wantedPort == 0 ? freePort() : wantedPort;
            start();
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
        log.info("The embedded database in {} listens on 127.0.0.1:{}", folder, port);
        watcher = Worker.every(Duration.ofSeconds(2), "embedded-postgres", this::revive);
    }

    private void create() throws IOException {
        Path draft = folder.resolve("creating");
        FileSystemUtils.deleteRecursively(draft);
        programs.run(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + getUsername(),
                "--pwfile=" + server.passwordFile(),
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

    private synchronized void revive() {
        try {
            if (lock.isOpen() && !server.isRunning()) {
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
        return ServerFolder.url(port);
    }

    @Override
    public String getUsername() {
        return ServerFolder.USER;
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public synchronized void close() throws IOException {
        watcher.stop();
        try (lock) {
            server.stopServer(programs);
        }
    }
}
