package pingpong.gateway.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.database.embedded.Restore;

@Command(name = "restore", description = "Make the embedded database from a backup. The gateway must be stopped.")
final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
    Path file = Path.of("");

    @Option(names = "--replace", description = "If the data folder has a database, move it aside. It is not deleted.")
    boolean replace;

    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = requireNonNull(command).commandLine().getOut();
        Restore.Restored restored = Restore.run(file, EmbeddedDataDir.of(settings), replace);
        out.println("Restored the database as it was at " + restored.backup().madeAt() + ".");
        if (restored.replaced() != null) {
            out.println("The database that was here is now in " + restored.replaced() + ".");
        }
        out.println("Next: start the gateway, redo the decisions that were made after that time, and resume it."
                + " Until then it delivers nothing. See RESTORED in the runbook.");
        return 0;
    }
}
