package pingpong.gateway.campaign;

import static java.util.stream.Collectors.toMap;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import pingpong.gateway.campaign.LoopbackServer.Answer;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** Two nodes of the packaged jar, and all that stands round them, on loopback. */
final class Rig implements AutoCloseable {
    final List<Node> nodes = new CopyOnWriteArrayList<>();
    final Balancer balancer = new Balancer(nodes, this::ledger);
    final Destination destination = new Destination(this::ledger);
    final OverviewWatch overviews = new OverviewWatch(this::ledger);
    final Sandbox sandbox;

    /** A second sandbox with the same secret, which is never queried. It sends the forgeries and the reversals. */
    final Sandbox sideChannel;

    final Postgres postgres;
    final Disk disk;

    /** A node that finds no database gives up its start, so starts and the database's faults take turns. */
    final Lock startOrOutage = new ReentrantLock(true);

    private final Copies copies;
    private final LoopbackServer front;
    private final LoopbackServer back;
    private volatile Ledger ledger = new Ledger(this::isAnswered);

    Rig(Path folder, int copiesOfEachPush) throws IOException {
        sandbox = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET).withPushes(200, 64));
        sideChannel = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET).withPushes(200, 16));
        copies = new Copies(balancer, () -> isANodeStarting() ? 0 : copiesOfEachPush);
        front = new LoopbackServer(this::onPush);
        back = new LoopbackServer(destination);
        sandbox.notifyAt(List.of(callback()));
        sideChannel.notifyAt(List.of(callback()));
        postgres = new Postgres(folder);
        disk = new Disk(postgres);
        // An interrupted run must not leave a server or a frozen node behind.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        postgres.execute("CREATE TABLE effect (id bigint GENERATED ALWAYS AS IDENTITY, message text)");
        Map<String, String> settings = Map.of(
                "PINGPONG_PUBLIC_URLS",
                callback().toString(),
                "PINGPONG_API_URL",
                sandbox.url().toString(),
                "GATEWAY_FORWARD_TO",
                back.url() + "/webhook",
                "GATEWAY_ADMIN_PASSWORD",
                Gateway.ADMIN_PASSWORD,
                "CAMPAIGN_DESTINATION",
                back.url());
        nodes.add(new Node(folder.resolve("node-0"), postgres, settings));
        nodes.add(new Node(folder.resolve("node-1"), postgres, settings));
    }

    /** The database is empty, so they race to create the schema. */
    void startBothNodes() throws IOException {
        for (Node node : nodes) {
            node.launch();
        }
        nodes.forEach(Node::awaitStarted);
        disk.install();
    }

    void start(Node node) throws IOException, InterruptedException {
        startOrOutage.lockInterruptibly();
        try {
            node.launch();
            node.awaitStarted();
        } finally {
            startOrOutage.unlock();
        }
    }

    boolean isANodeStarting() {
        return nodes.stream().anyMatch(Node::isStarting);
    }

    /** In this sequence: when a push is no longer counted, those that follow from it are. */
    long pendingPushes() {
        return sideChannel.pendingPushes() + sandbox.pendingPushes() + sideChannel.pendingPushes() + copies.pending();
    }

    private URI callback() {
        return URI.create(front.url() + "/notify/receive");
    }

    private Answer onPush(HttpExchange push, byte[] body) {
        return copies.passAndCopy(
                callback(),
                Balancer.SIGNED_HEADERS.stream().collect(toMap(name -> name, push.getRequestHeaders()::getFirst)),
                body);
    }

    Ledger newLedger() {
        ledger = new Ledger(this::isAnswered);
        return ledger;
    }

    Ledger ledger() {
        return ledger;
    }

    private boolean isAnswered(Story story) {
        return sandbox.ledger()
                        .entry(story.first().subject(), story.orderNo())
                        .orElseThrow()
                        .queries()
                > 0;
    }

    @Override
    public void close() {
        try (postgres;
                back;
                front;
                copies;
                sideChannel;
                sandbox) {
            for (Node node : nodes) {
                node.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
