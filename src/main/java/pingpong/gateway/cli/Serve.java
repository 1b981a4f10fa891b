package pingpong.gateway.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.springframework.boot.SpringApplication;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.server.GatewayApplication;

@Command(name = "serve", description = "Run the gateway (the default). Takes any setting as --name=value.")
final class Serve implements Callable<Integer> {
    @Unmatched
    List<String> settings = new ArrayList<>();

    @Override
    public Integer call() {
        try {
            SpringApplication.run(GatewayApplication.class, settings.toArray(String[]::new));
            return 0;
        } catch (RuntimeException reportedBySpring) {
            return 1;
        }
    }
}
