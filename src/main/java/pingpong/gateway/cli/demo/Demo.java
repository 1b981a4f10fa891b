package pingpong.gateway.cli.demo;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Text;

/** Starts a gateway with its stand-ins, plays the example orders, and removes its files afterwards. */
public final class Demo implements AutoCloseable {
    private final PrintWriter out;
    private final Path folder = Files.createTempDirectory("pingpong-demo-");
    private @Nullable Stage stage;
    private volatile boolean failed;
    private volatile boolean closing;

    public Demo(PrintWriter out) throws IOException {
        this.out = out;
    }

    /**
     * Whether every order ended as expected. If not, the folder is kept for its log.
     *
     * @param stay whether it will stay up, and so should say what there is to explore
     */
    public boolean play(boolean stay) throws InterruptedException {
        out.println("Starting a gateway, its database, and stand-ins for PingPong and your ERP, all on this machine.");
        out.println("That takes up to half a minute...");
        try {
            Stage set = setStage();
            out.println();
            new PlayOrders(set, out).run();
            if (stay) {
                invite(set);
            }
            return true;
        } catch (IOException | RuntimeException e) {
            if (closing) {
                // Ctrl-C stopped the gateway before the last order.
                return true;
            }
            failed = true;
            out.println("The demo failed. " + Text.cause(e));
            out.println("Its log is " + Stage.log(folder));
            return false;
        }
    }

    /** Synchronized with {@link #close}, so that Ctrl-C during the start leaves no database running. */
    private synchronized Stage setStage() throws IOException {
        stage = new Stage(folder);
        return stage;
    }

    private void invite(Stage set) {
        out.println("""

                Console  %s   user admin, password %s
                Routes   %s   (edits apply as you save)
                Log      %s

                Decide about %s: open it in the console, and release or dismiss what is held. A release goes to the ERP.

                Have the stand-in PingPong finish another order, and see what the ERP gets:
                  curl %s/sandbox/orders -d '{"kind":"va-application","orderNo":"P1","fields":{"client_id":"c1"}}'

                Ctrl-C stops the demo and deletes its files.""".formatted(
                set.consoleUrl(), set.password, set.routes, Stage.log(folder), PlayOrders.DISPUTED, set.sandbox.url()));
        set.erp.passTo(result -> out.println("The ERP got " + Json.write(result)));
    }

    @Override
    public synchronized void close() {
        closing = true;
        if (stage != null) {
            stage.close();
            stage = null;
        }
        if (!failed) {
            FileSystemUtils.deleteRecursively(folder.toFile());
        }
    }
}
