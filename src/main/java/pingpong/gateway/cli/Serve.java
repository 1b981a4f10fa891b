package pingpong.gateway.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.StandardEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.server.GatewayApplication;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;

@Command(name = "serve", description = "Run the gateway (the default). Takes any setting as --name=value.")
final class Serve implements Callable<Integer> {
    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = requireNonNull(command).commandLine().getErr();
        Findings findings = Preflight.run(Finding.Stops.SERVE, settings, new StandardEnvironment());
        findings.all().forEach(finding -> err.println(finding.lineFor(Finding.Stops.SERVE)));
        if (!findings.faultsFor(Finding.Stops.SERVE).isEmpty()) {
            err.println("The gateway was not started.");
            return 1;
        }
        try {
            SpringApplication.run(GatewayApplication.class, settings.toArray(String[]::new));
            return 0;
        } catch (RuntimeException reportedBySpring) {
            return 1;
        }
    }
}
