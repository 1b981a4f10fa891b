package pingpong.gateway.campaign;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** Two nodes of the packaged jar, and all that stands round them, on loopback. */
final class Rig implements AutoCloseable {
    final List<Node> nodes = new CopyOnWriteArrayList<>();
    final Balancer balancer = new Balancer(nodes, this::ledger);
    final Destination destination = new Destination(this::ledger);
    final Sandbox sandbox;
    final Postgres postgres;

    private final LoopbackServer front;
    private final LoopbackServer back;
    private volatile Ledger ledger = new Ledger();

    Rig(Path folder) throws IOException {
        sandbox = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET).withPushes(200, 64));
        front = new LoopbackServer(balancer);
        back = new LoopbackServer(destination);
        String callback = front.url() + "/notify/receive";
        sandbox.notifyAt(List.of(URI.create(callback)));
        postgres = new Postgres(folder);
        // An interrupted run must not leave a server or a frozen node behind.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        postgres.execute("CREATE TABLE effect (id bigint GENERATED ALWAYS AS IDENTITY, message text)");
        Map<String, String> settings = Map.of(
                "PINGPONG_PUBLIC_URLS",
                callback,
                "PINGPONG_API_URL",
                sandbox.url().toString(),
                "GATEWAY_FORWARD_TO",
                back.url() + "/webhook",
                "GATEWAY_ADMIN_PASSWORD",
                Gateway.ADMIN_PASSWORD,
                "CAMPAIGN_DESTINATION",
                back.url(),
                "JAVA_TOOL_OPTIONS",
                "-Xmx384m -XX:+UseSerialGC");
        nodes.add(new Node(folder.resolve("node-0"), postgres, settings));
        nodes.add(new Node(folder.resolve("node-1"), postgres, settings));
    }

    /** The database is empty, so they race to create the schema. */
    void startBothNodes() throws IOException {
        for (Node node : nodes) {
            node.launch();
        }
        nodes.forEach(Node::awaitStarted);
    }

    Ledger newLedger() {
        ledger = new Ledger();
        return ledger;
    }

    private Ledger ledger() {
        return ledger;
    }

    @Override
    public void close() {
        try (postgres;
                back;
                front;
                sandbox) {
            for (Node node : nodes) {
                node.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
