package pingpong.gateway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;

@Command(
        name = "sandbox",
        description = "Run a stand-in for PingPong. It issues tokens, answers queries and sends pushes, with faults.",
        sortOptions = false,
        showDefaultValues = true)
final class SandboxCommand implements Callable<Integer> {
    private static final String MADE_UP_SECRET = "sandbox-secret";

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--port", description = "Where to listen; 0 takes a free port.")
    int port = 8090;

    @Option(names = "--address", description = "The address to listen on. Anyone who can reach it can send pushes.")
    String address = "127.0.0.1";

    @Option(
            names = "--notify-url",
            paramLabel = "URL",
            description = "Where to push. Several addresses are used in turn.")
    List<URI> notifyUrls = new ArrayList<>(List.of(URI.create("http://127.0.0.1:8080/notify/receive")));

    // Not taken from PINGPONG_APP_SECRET: with the real secret, a real gateway would believe the sandbox.
    @Option(names = "--app-id", description = "The app id that the gateway is given.")
    String appId = "sandbox-app";

    @Option(names = "--app-secret", description = "Its secret. Never use the real one.")
    String appSecret = MADE_UP_SECRET;

    @Option(names = "--speed", description = "How many times faster than PingPong to resend.")
    int speed = 60;

    @Option(names = "--connections", description = "How many pushes may be on their way at once.")
    int connections = 8;

    @Option(names = "--seed", description = "Decides which order gets which fault.")
    long seed = 1;

    @Option(
            names = "--drop",
            paramLabel = "SHARE",
            description = "The share of orders, from 0 to 1, that is never pushed.")
    double drop;

    @Option(names = "--repeat", paramLabel = "SHARE", description = "The share that is pushed three times at once.")
    double repeat;

    @Option(
            names = "--reorder",
            paramLabel = "SHARE",
            description = "The share whose push is followed by an older one.")
    double reorder;

    @Option(names = "--forge", paramLabel = "SHARE", description = "The share that also gets a forged push.")
    double forge;

    @Option(
            names = "--alter",
            paramLabel = "SHARE",
            description = "The share that is pushed with a wrong amount and a correct signature.")
    double alter;

    @Option(
            names = "--rate-limit",
            paramLabel = "N",
            description = "Answer 429 after N queries in a second. 0 means no limit.")
    int rateLimit;

    @Option(
            names = "--query-code",
            paramLabel = "CODE",
            description = "Answer every query with this error. 0 means no error.")
    int queryCode;

    @Option(names = "--codes-in-body", description = "Send 401 to 500 as the code in an HTTP 200.")
    boolean codesInBody;

    @Option(names = "--single-token", description = "Let a new token cancel the earlier ones.")
    boolean singleToken;

    @Nullable
    Sandbox running;

    @Override
    public Integer call() {
        try {
            Map<Fault, Double> shares = Map.of(
                    Fault.DROP,
                    drop,
                    Fault.REPEAT,
                    repeat,
                    Fault.REORDER,
                    reorder,
                    Fault.FORGE,
                    forge,
                    Fault.ALTER,
                    alter);
            Faults faults = new Faults(shares, rateLimit, queryCode, codesInBody, singleToken);
            InetSocketAddress socket = new InetSocketAddress(InetAddress.getByName(address), port);
            Sandbox sandbox = Sandbox.start(new SandboxSettings(appId, appSecret, socket, speed, connections, seed));
            running = sandbox;
            sandbox.faults(faults);
            sandbox.notifyAt(notifyUrls);
            describe(sandbox, spec.commandLine().getOut());
            return 0;
        } catch (IllegalArgumentException e) {
            if (running != null) {
                running.close();
            }
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        } catch (IOException e) {
            spec.commandLine().getErr().println("Cannot listen on " + address + ":" + port + ": " + e.getMessage());
            return 1;
        }
    }

    private void describe(Sandbox sandbox, PrintWriter out) {
        out.println("The sandbox listens on " + sandbox.url() + " and pushes to " + notifyUrls + ".");
        out.println("Start a gateway with:");
        out.println("  --pingpong.api-url=" + sandbox.url());
        out.println("  --pingpong.app-id=" + appId);
        out.println("  --pingpong.app-secret=" + (appSecret.equals(MADE_UP_SECRET) ? appSecret : "<the one you gave>"));
        new TreeMap<>(Subject.gatewaySettings()).forEach((name, value) -> out.println("  --" + name + "=" + value));
        out.println("Then finish an order:");
        out.println("  curl " + sandbox.url() + "/sandbox/orders"
                + " -d '{\"kind\":\"va-application\",\"orderNo\":\"P1\",\"fields\":{\"client_id\":\"c1\"}}'");
        out.flush();
    }
}
