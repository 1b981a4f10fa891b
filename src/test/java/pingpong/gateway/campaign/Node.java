package pingpong.gateway.campaign;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Relay;

/** One gateway node through all its restarts, with a clock of its own, and its own line to each database server. */
final class Node implements AutoCloseable {
    final List<Relay> lines = new ArrayList<>();
    final NodeClock clock;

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

    long pid() {
        return process.pid();
    }

    /** For its next start. Until then, pushes about refunds are of an unknown event. */
    void editCatalogue() throws IOException {
        Files.writeString(
                folder.resolve("application.yaml"),
                "gateway.kinds.refund.event-types: [" + Subject.REFUND.eventType() + "]\n",
                StandardOpenOption.APPEND);
    }

    void launch() throws IOException {
        starting = true;
        process = new GatewayJar(
                GatewayJar.extract(GatewayJar.JAR),
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx384m", "-Xms384m", clock.jvmOption()),
                folder,
                environment);
    }

    void awaitStarted() {
        process.awaitStarted();
        starting = false;
        life = new Life(process);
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
        life = new Life(process);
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
