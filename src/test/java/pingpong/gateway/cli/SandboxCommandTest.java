package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.Sandbox;

class SandboxCommandTest {
    final SandboxCommand command = new SandboxCommand();
    final StringWriter output = new StringWriter();

    @Test
    void startsWithTheFaultsGivenAndSaysHowToPointAGatewayAtIt() {
        int status = run(
                "--port=0", "--drop=0.25", "--rate-limit=3", "--app-secret=mine", "--notify-url=http://127.0.0.1:1/x");

        try (Sandbox sandbox = command.running) {
            assertThat(status).isZero();
            assertThat(sandbox.faults().shares()).containsEntry(Fault.DROP, 0.25);
            assertThat(sandbox.faults().rateLimit()).isEqualTo(3);
            assertThat(command.notifyUrls).containsExactly(URI.create("http://127.0.0.1:1/x"));
            assertThat(output.toString())
                    .contains("--pingpong.api-url=" + sandbox.url(), "DEMO_EXCHANGE_RESULT")
                    .doesNotContain("mine");
        }
    }

    @Test
    void aShareGivenAsAPercentageIsRefused() {
        assertThat(run("--port=0", "--drop=30")).isEqualTo(2);
        assertThat(output.toString()).contains("share is from 0 to 1");
    }

    int run(String... args) {
        PrintWriter out = new PrintWriter(output);
        return new CommandLine(command).setOut(out).setErr(out).execute(args);
    }
}
