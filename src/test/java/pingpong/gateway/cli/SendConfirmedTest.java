package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** The command send, against a gateway that has no public address and asks the sandbox about each account result. */
class SendConfirmedTest {
    @TempDir
    static Path folder;

    private static Sandbox sandbox;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();
    private final SandboxOrder account = SandboxOrder.of(Subject.VA_APPLICATION, orderNo, Map.of("client_id", "c1"))
            .withFaults(Fault.DROP);

    @BeforeAll
    static void start() throws IOException {
        sandbox = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET));
        gateway = Gateway.start(
                TestPostgres.create(),
                folder,
                "pingpong.api-url=" + sandbox.url(),
                "gateway.kinds.va-application.confirm=query",
                "gateway.forward-to=file:" + folder.resolve("out") + "?fileName=${header.eventId}.json",
                "gateway.reconcile.rate=100",
                "gateway.reconcile.tick=50ms");
    }

    @AfterAll
    static void stop() {
        gateway.close();
        sandbox.close();
    }

    @Test
    void itWaitsForPingPongsAnswerAndShowsTheDeliveriesOfThat() {
        sandbox.put(account);

        Folder.Output output = sendAccount();

        assertThat(output.lines())
                .endsWith(
                        "DUPLICATE va-application " + orderNo + " SUCCESS",
                        "PingPong's answer to a query confirmed it, and is delivered in its place",
                        "accounts DELIVERED");
        assertThat(output.status()).isZero();
        assertThat(folder.resolve("out").toFile().listFiles())
                .singleElement()
                .satisfies(file -> assertThat(file)
                        .content()
                        .contains(orderNo, file.getName().replace(".json", "")));
    }

    @Test
    void aPushThatPingPongContradictsFails() {
        sandbox.put(account.withStatus("FAILED"));

        Folder.Output output = sendAccount("--timeout=3");

        assertThat(output.lines().get(1)).startsWith("HELD ");
        assertThat(output.lines()).noneMatch(line -> line.contains("DELIVERED"));
        assertThat(output.status()).isOne();
    }

    @Test
    void theSampleStaysHeldBecausePingPongDoesNotKnowItsOrder() {
        Folder.Output output = send();

        assertThat(output.lines().get(2)).startsWith("HELD UNCONFIRMED va-application ");
        assertThat(output.lines()).anyMatch(line -> line.startsWith("The latest query: NO_SUCH_ORDER"));
        assertThat(output.status()).isOne();
    }

    private Folder.Output sendAccount(String... options) {
        gateway.register("va-application", orderNo, "{\"fields\":{\"client_id\":\"c1\"}}");
        List<String> arguments = new ArrayList<>(List.of("OPEN_APPLY_VA_RESULT", Push.accountMsg(orderNo, "SUCCESS")));
        arguments.addAll(List.of(options));
        return send(arguments.toArray(String[]::new));
    }

    private Folder.Output send(String... arguments) {
        List<String> all = new ArrayList<>(List.of(
                "--wait",
                "--pingpong.app-id=" + Push.APP_ID,
                "--pingpong.app-secret=" + Push.SECRET,
                "--gateway.admin.password=" + Gateway.ADMIN_PASSWORD,
                "--server.port=" + gateway.url("").getPort(),
                "--management.server.port=" + gateway.managementUrl("").getPort()));
        all.addAll(0, List.of(arguments));
        return new Folder(folder).run("send", all.toArray(String[]::new));
    }
}
