package pingpong.gateway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;
import pingpong.gateway.testing.Gateway;

/** A user's folder, in which commands run in this JVM with only the given environment variables. */
final class Folder {
    final Path path;
    private final Path data;
    final Map<String, Object> variables = new HashMap<>(
            Map.of("PINGPONG_APP_ID", "app", "PINGPONG_APP_SECRET", "secret", "GATEWAY_FORWARD_TO", "log:results"));

    Folder(Path path) {
        this(path, path.resolve("data"));
    }

    Folder(Path path, Path data) {
        this.path = path;
        this.data = data;
        path.resolve("routes").toFile().mkdir();
    }

    record Output(int status, List<String> lines) {}

    void write(String name, String text) {
        Gateway.write(path, name, text);
    }

    /** A handler whose first step is on line 4, and a route that sends to it. */
    void handler(String name, String steps) {
        write(
                "routes/" + name + ".yaml",
                "- from:\n    uri: handler:" + name + "\n    steps:\n" + steps.indent(6) + "- from: {uri: 'seda:" + name
                        + "', steps: [to: 'handler:" + name + "']}\n");
    }

    Findings findings(String... arguments) throws IOException {
        StandardEnvironment environment = new StandardEnvironment();
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        environment.getPropertySources().replace(name, new SystemEnvironmentPropertySource(name, variables));
        return Preflight.run(
                Finding.Stops.CHECK,
                Stream.concat(location().stream(), Stream.of(arguments)).toList(),
                environment);
    }

    /** What check prints before its summary. */
    List<String> check(String... arguments) throws IOException {
        return lines(findings(arguments));
    }

    List<String> lines(Findings findings) {
        return findings.all().stream()
                .map(finding -> relative(finding.lineFor(Finding.Stops.CHECK)))
                .toList();
    }

    Output run(String command, String... arguments) {
        List<String> all = new ArrayList<>(List.of(command));
        all.addAll(command.equals("init") ? List.of(path.toString()) : location());
        all.addAll(List.of(arguments));
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int status = Main.commandLine().setOut(out).setErr(out).execute(all.toArray(String[]::new));
        return new Output(status, relative(text.toString()).lines().toList());
    }

    List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.skip(1).map(file -> relative(file.toString())).sorted().toList();
        }
    }

    private List<String> location() {
        return List.of(
                "--spring.config.location=optional:file:" + path + "/",
                "--gateway.routes-dir=" + path.resolve("routes"),
                "--gateway.data-dir=" + data);
    }

    private String relative(String text) {
        return text.replace(path + java.io.File.separator, "").replace('\\', '/');
    }
}
