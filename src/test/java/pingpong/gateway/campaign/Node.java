package pingpong.gateway.campaign;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.released.ReleasedJar;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Relay;

/** One gateway node through all its restarts, with a clock of its own, and its own line to each database server. */
final class Node implements AutoCloseable {
    final List<Relay> lines = new ArrayList<>();
    final NodeClock clock;

    private final Path folder;
    private final Map<String, String> environment;
    private volatile boolean released;
    private volatile GatewayJar process;
    private volatile Life life;
    private volatile boolean starting;

    /** An unbroken time of running. A request is owed an answer if the node's life is the same after it as before. */
    static final class Life {
        final URI notifications;
        final URI api;
        final boolean released;
        final AtomicInteger inProgress = new AtomicInteger();

        private Life(GatewayJar process, boolean released) {
            notifications = process.url();
            api = URI.create("http://127.0.0.1:" + process.managementPort + "/api/");
            this.released = released;
        }
    }

    /** @param released whether it runs the first release, until it is upgraded */
    Node(Path folder, Postgres postgres, Map<String, String> settings, boolean released) throws IOException {
        this.folder = folder;
        this.released = released;
        FileSystemUtils.copyRecursively(Path.of("src/test/resources/campaign"), folder);
        clock = new NodeClock(folder);
        for (int port : postgres.ports()) {
            lines.add(new Relay(port));
        }
        environment = new HashMap<>(settings);
        environment.putAll(postgres.environment(lines));
    }

    /** Null while it is starting, stopping, frozen or dead. */
    Life life() {
        return life;
    }

    boolean isStarting() {
        return starting;
    }

    boolean isReleased() {
        return released;
    }

    long pid() {
        return process.pid();
    }

    /** While it is stopped. */
    void upgrade() {
        released = false;
    }

    void launch() throws IOException {
        starting = true;
        Map<String, String> settings = new HashMap<>(environment);
        if (released) {
            // Later releases look for the primary without being told to.
            settings.merge("SPRING_DATASOURCE_URL", "?targetServerType=primary", String::concat);
        }
        process = new GatewayJar(
                GatewayJar.extract(released ? ReleasedJar.path() : GatewayJar.JAR),
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx384m", "-Xms384m", clock.jvmOption()),
                folder,
                settings);
    }

    void awaitStarted() {
        process.awaitStarted();
        starting = false;
        life = new Life(process, released);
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
        life = new Life(process, released);
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            kill();
        }
        for (Relay line : lines) {
            line.close();
        }
    }
}
