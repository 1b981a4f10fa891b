package pingpong.gateway.reconcile;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import pingpong.gateway.testing.Relay;
import pingpong.gateway.testing.TestPostgres;

/** Two nodes on one database, whose queries reach a sandbox through a relay. Account applications are confirmed. */
final class PollingNodes implements AutoCloseable {
    final Sandbox sandbox = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET));
    final Relay relay = new Relay(sandbox.url().getPort());
    final List<Gateway> nodes;
    private final TestPostgres database = TestPostgres.create();
    private final Path folder;
    private final List<String> settings;

    PollingNodes(Path folder) throws IOException {
        Gateway.write(folder, "routes/router.yaml", """
                - route:
                    id: router
                    from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
                - route:
                    id: erp
                    from: {uri: "handler:erp", steps: [{process: {ref: recorder}}]}
                - route:
                    id: alerts
                    from:
                      uri: direct:alert
                      steps:
                        - setHeader: {name: orderNo, simple: "${header.alert} ${header.alertState}"}
                        - process: {ref: recorder}
                """);
        this.folder = folder;
        settings = Stream.concat(
                        Subject.gatewaySettings().entrySet().stream().map(Object::toString),
                        Stream.of(
                                "pingpong.api-url=http://127.0.0.1:" + relay.port(),
                                "gateway.kinds.va-application.unregistered=confirm",
                                "gateway.signature.max-age=3650d",
                                "gateway.signals.every=500ms",
                                "gateway.reconcile.rate=400",
                                "gateway.reconcile.tick=50ms",
                                "gateway.reconcile.sweep-interval=200ms"))
                .toList();
        nodes = List.of(startNode(), startNode());
        List<URI> callbacks =
                nodes.stream().map(node -> node.url("/notify/receive")).toList();
        sandbox.notifyAt(callbacks);
    }

    Gateway startNode(String... otherSettings) {
        return Gateway.start(
                database,
                folder,
                Stream.concat(settings.stream(), Stream.of(otherSettings)).toArray(String[]::new));
    }

    /** Leaves no fault, pause or waiting order of one test to the next. */
    void reset() {
        relay.fix();
        sandbox.faults(Faults.NONE);
        nodes.get(0).sql().sql("""
                UPDATE gateway.orders SET expected = NULL, next_query_at = NULL WHERE results = 0;
                UPDATE gateway.polling SET paused_until = NULL, slowed_until = NULL, setup_fault = NULL
                """).update();
    }

    void advance(Duration by) {
        nodes.get(0).clock().advance(by);
    }

    void register(SandboxOrder order) {
        nodes.get(0).register(order.subject().kind(), order.orderNo(), Json.write(order.fields()));
    }

    /** What the handler got for the order, on either node. */
    List<Recorder.Call> calls(String orderNo) {
        return nodes.stream()
                .flatMap(node -> node.recorder().calls("erp", orderNo).stream())
                .toList();
    }

    /** The texts that direct:alert got, on either node, under a name and state such as "POLLING FIRING". */
    List<String> alerts(String nameAndState) {
        return nodes.stream()
                .flatMap(node -> node.recorder().calls("alerts", nameAndState).stream())
                .map(call -> call.json().path("text").asString())
                .toList();
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(Gateway::close);
        relay.close();
        sandbox.close();
    }
}
