package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;

class CheckIT {
    @Test
    void theJarKnowsTheComponentsInLib(@TempDir Path folder) throws IOException {
        try (GatewayJar init = new GatewayJar(folder, Map.of(), "init")) {
            assertThat(init.awaitExit()).isZero();
        }
        Gateway.write(folder, "routes/mine.yaml", """
                - from:
                    uri: handler:mine
                    steps:
                      - to: in-house:results
                      - to: in-huose:results
                - from: {uri: 'seda:mine', steps: [to: 'handler:mine']}
                """);
        Path lib = Files.createDirectory(folder.resolve("lib"));
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(lib.resolve("in-house.jar")))) {
            jar.putNextEntry(new JarEntry("META-INF/services/org/apache/camel/component/in-house"));
            jar.write("class=org.apache.camel.component.log.LogComponent".getBytes(UTF_8));
        }

        try (GatewayJar check = new GatewayJar(folder, Map.of("GATEWAY_FORWARD_TO", "log:results"), "check")) {
            assertThat(check.awaitExit()).isOne();
            assertThat(check.output().lines())
                    .satisfiesExactly(
                            fault -> assertThat(fault).contains("mine.yaml:5: There is no component 'in-huose'."),
                            summary -> assertThat(summary).isEqualTo("1 fault found."));
        }
        assertThat(folder.resolve("data")).doesNotExist();
    }
}
