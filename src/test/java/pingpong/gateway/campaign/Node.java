package pingpong.gateway.campaign;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Relay;

/** One gateway node through all its restarts, with a line of its own to the database. */
final class Node implements AutoCloseable {
    final Relay line;

    private final Path folder;
    private final Map<String, String> environment;
    private volatile GatewayJar process;
    private volatile Life life;
    private volatile boolean starting;

    /** An unbroken time of running. A request is owed an answer if the node's life is the same after it as before. */
    static final class Life {
        final URI notifications;
        final URI api;
        final AtomicInteger inProgress = new AtomicInteger();

        private Life(GatewayJar process) {
            notifications = process.url();
            api = URI.create("http://127.0.0.1:" + process.managementPort + "/api/");
        }
    }

    Node(Path folder, Postgres postgres, Map<String, String> settings) throws IOException {
        this.folder = folder;
        FileSystemUtils.copyRecursively(Path.of("src/test/resources/campaign"), folder);
        line = new Relay(postgres.port());
        environment = new HashMap<>(settings);
        environment.putAll(postgres.environment(line));
    }

    /** Null while it is starting, stopping, frozen or dead. */
    Life life() {
        return life;
    }

    boolean isStarting() {
        return starting;
    }

    void launch() throws IOException {
        starting = true;
        process = GatewayJar.extracted(folder, environment);
    }

    void awaitStarted() {
        process.awaitStarted();
        starting = false;
        live();
    }

    synchronized void start() throws IOException {
        launch();
        awaitStarted();
    }

    /** Waits until the node runs, and delays its next start, which would fail. The end of a cut ends it early. */
    synchronized void stall(Duration length) throws InterruptedException {
        while (life == null) {
            wait();
        }
        line.stall();
        Thread.sleep(length.toMillis());
        line.mend();
    }

    void stop() {
        life = null;
        process.close();
    }

    void kill() {
        life = null;
        process.kill();
    }

    void freeze() throws IOException, InterruptedException {
        life = null;
        Signal.STOP.send(process.pid());
    }

    void wake() throws IOException, InterruptedException {
        Signal.CONT.send(process.pid());
        live();
    }

    private synchronized void live() {
        life = new Life(process);
        notifyAll();
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            kill();
        }
        line.close();
    }
}
