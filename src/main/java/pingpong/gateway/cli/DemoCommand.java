package pingpong.gateway.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import pingpong.gateway.demo.Demo;

@Command(name = "demo", description = "Run a gateway, a sandbox and a short story, with no set-up.")
final class DemoCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--exit", description = "Stop after the story, and do not stay up for exploring.")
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
