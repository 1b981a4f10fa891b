package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Manual;

/** Runs the commands of docs/tutorial.md in one shell, and compares what they print with what the page shows. */
class TutorialIT {
    private static final String END_OF_STEP = "--- end of step ---\n";

    @TempDir
    Path folder;

    @TempDir
    Path tools;

    /** {@code shown} is empty if the page shows no output for these commands. */
    private record Step(String commands, String shown) {}

    @Test
    void theCommandsPrintWhatThePageShows() throws Exception {
        Files.createSymbolicLink(
                folder.resolve("pingpong-gateway.jar"),
                Path.of("target/pingpong-gateway.jar").toAbsolutePath());
        List<Step> steps = steps();

        String output = run(steps.stream()
                .map(step -> step.commands + "echo '" + END_OF_STEP.strip() + "'\n")
                .collect(Collectors.joining()));

        String[] printed = output.split(END_OF_STEP, -1);
        assertThat(printed).as(output).hasSize(steps.size() + 1);
        assertThat(output).contains("payments DELIVERED", "HELD MISMATCH");
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (!step.shown.isEmpty()) {
                assertThat(printed[i]).as(step.commands).matches(withGaps(step.shown));
            }
        }
        assertThat(Files.readAllLines(folder.resolve("erp.log"))).hasSize(2);
        assertThat(Files.readAllLines(folder.resolve("gateway.log")))
                .as("Camel's warnings, which a new user would take for a mistake of their own")
                .noneMatch(line -> line.contains(" WARN ") && line.contains("camel."));
    }

    private static List<Step> steps() throws IOException {
        List<Step> steps = new ArrayList<>();
        for (Manual.Block block : Manual.blocks("tutorial.md")) {
            if (block.language().equals("sh")) {
                steps.add(new Step(block.text(), ""));
            } else {
                steps.add(new Step(steps.remove(steps.size() - 1).commands, block.text()));
            }
        }
        return steps;
    }

    private static String withGaps(String shown) {
        return Stream.of(shown.split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    }

    /** The page's ports are replaced by free ones. */
    private String run(String script) throws IOException, InterruptedException {
        String managementPort = String.valueOf(GatewayJar.freePort());
        String erpPort = String.valueOf(GatewayJar.freePort());
        Path output = tools.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(
                        "sh",
                        "-c",
                        script.replaceAll("\\b8081\\b", managementPort).replaceAll("\\b9000\\b", erpPort))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeIf(name -> name.matches("(?i)(PINGPONG|GATEWAY|SPRING)_.*|.*_PROXY|JAVA_TOOL_OPTIONS"));
        environment.put("SERVER_PORT", String.valueOf(GatewayJar.freePort()));
        environment.put("MANAGEMENT_SERVER_PORT", managementPort);
        environment.put("PATH", quickJava() + File.pathSeparator + environment.get("PATH"));
        Process shell = builder.start();
        try {
            shell.waitFor(5, TimeUnit.MINUTES);
        } finally {
            shell.descendants().forEach(ProcessHandle::destroy);
            shell.destroy();
        }
        return Files.readString(output);
    }

    /** A folder in which {@code java} is this JDK, set to start quickly. */
    private Path quickJava() throws IOException {
        Path java = Files.writeString(
                tools.resolve("java"),
                "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \"$@\"\n"
                        .formatted(System.getProperty("java.home")));
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        return tools;
    }
}
