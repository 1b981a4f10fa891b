package pingpong.gateway.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.StandardEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;

@Command(
        name = "check",
        description =
                "Find the faults in routes, catalogue and settings, and start nothing. Takes any setting as --name=value.")
final class Check implements Callable<Integer> {
    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() throws IOException {
        return report(
                Preflight.run(Finding.Stops.CHECK, settings, new StandardEnvironment()),
                requireNonNull(command).commandLine().getOut());
    }

    static int report(Findings findings, PrintWriter out) {
        findings.all().forEach(finding -> out.println(finding.lineFor(Finding.Stops.CHECK)));
        int faults = findings.faultsFor(Finding.Stops.CHECK).size();
        out.println(faults == 0 ? "No faults found." : faults + (faults == 1 ? " fault found." : " faults found."));
        out.flush();
        return faults == 0 ? 0 : 1;
    }
}
