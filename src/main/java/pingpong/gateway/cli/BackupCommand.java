package pingpong.gateway.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.database.embedded.BackUp;
import pingpong.gateway.database.embedded.BackupLabel;

@Command(name = "backup", description = "Copy the embedded database into a new file. The gateway may keep running.")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Such as gateway-backup.zip.")
    Path file = Path.of("");

    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() throws IOException, SQLException {
        BackupLabel label = BackUp.run(EmbeddedDataDir.of(settings), file);
        requireNonNull(command)
                .commandLine()
                .getOut()
                .println("Wrote " + file + ". It holds everything that was stored before " + label.madeAt() + ".");
        return 0;
    }
}
