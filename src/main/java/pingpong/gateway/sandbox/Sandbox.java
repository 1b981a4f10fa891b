package pingpong.gateway.sandbox;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import pingpong.gateway.PublicApi;

/** A running stand-in for PingPong. It keeps everything in memory. */
@PublicApi
public final class Sandbox implements AutoCloseable {
    static {
        // The JDK's server writes headers and body apart, so without this each answer waits 40 ms for an ACK.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    }

    private final Ledger ledger = new Ledger();
    private final Courier courier = new Courier();
    private final long seed;
    private final IssuedTokens tokens;
    private final Pushes pushes;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(8, new CustomizableThreadFactory("sandbox-"));
    private volatile Faults faults = Faults.NONE;

    private Sandbox(SandboxSettings settings) throws IOException {
        seed = settings.seed();
        server = HttpServer.create(settings.address(), 0);
        tokens = new IssuedTokens(settings);
        pushes = new Pushes(settings, ledger, courier);
    }

    public static Sandbox start(SandboxSettings settings) throws IOException {
        Sandbox sandbox = new Sandbox(settings);
        sandbox.server.createContext("/", new PingPongApi(settings, sandbox.ledger, sandbox.tokens, sandbox::faults));
        sandbox.server.createContext("/sandbox/", new ControlApi(sandbox));
        sandbox.server.setExecutor(sandbox.threads);
        sandbox.server.start();
        return sandbox;
    }

    /** What to give a gateway as PINGPONG_API_URL. */
    public URI url() {
        InetSocketAddress address = server.getAddress();
        String host = address.getAddress().isAnyLocalAddress()
                ? "127.0.0.1"
                : address.getAddress().getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort());
    }

    /** Where pushes go from now on. Several addresses take turns, as behind a load balancer. */
    public void notifyAt(List<URI> callbackUrls) {
        courier.sendTo(callbackUrls);
    }

    public Faults faults() {
        return faults;
    }

    public void faults(Faults faults) {
        this.faults = faults;
    }

    /** Makes this the truth about the order and, if it is a result, starts pushing it, even if it has before. */
    public void put(SandboxOrder order) {
        Set<Fault> given = order.faults();
        Ledger.Entry entry = ledger.put(order, given == null ? draw(order) : given, System.currentTimeMillis());
        if (order.isFinished()) {
            pushes.announce(entry);
        }
    }

    /** The same for an order whenever it is put, so that a run can be repeated whatever its threads do. */
    private Set<Fault> draw(SandboxOrder order) {
        long name = (order.subject().kind() + "/" + order.orderNo()).hashCode();
        return faults.drawn(new SplittableRandom((seed << 32) + name).nextDouble());
    }

    public void expireTokens() {
        tokens.expireAll();
    }

    /** How many pushes are on their way or waiting to be resent. */
    public long pendingPushes() {
        return pushes.pending();
    }

    public Ledger ledger() {
        return ledger;
    }

    @Override
    public void close() {
        pushes.close();
        server.stop(0);
        threads.shutdownNow();
    }
}
