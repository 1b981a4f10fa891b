package pingpong.gateway.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import pingpong.gateway.cli.demo.Demo;

@Command(name = "demo", description = "Run a gateway and a sandbox, and play some example orders. It needs no set-up.")
final class DemoCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--exit", description = "Stop after the last example order.")
    boolean exit;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Demo demo = new Demo(spec.commandLine().getOut());
        Runtime.getRuntime().addShutdownHook(new Thread(demo::close, "demo-stop"));
        boolean asTold = demo.play(!exit);
        if (exit) {
            demo.close();
        }
        return asTold ? 0 : 1;
    }
}
