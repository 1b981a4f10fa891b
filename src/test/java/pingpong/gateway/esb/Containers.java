package pingpong.gateway.esb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the Dockerfile and docker-compose.yml say, for tests that run the same programs without Docker. */
final class Containers {
    private static final Pattern ENV = Pattern.compile("(?m)^ENV (\\w+)=(.*)$");
    private static final Pattern HEALTH_CHECK = Pattern.compile("(?s)\nHEALTHCHECK .*?CMD (.*?[^\\\\])\n");

    /** An innermost ${NAME:-default} or ${NAME:?error}. */
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+):([-?])([^{}]*)}");

    private Containers() {}

    static Map<String, String> imageEnvironment() throws IOException {
        Map<String, String> environment = new HashMap<>();
        ENV.matcher(Files.readString(Path.of("Dockerfile")))
                .results()
                .forEach(line -> environment.put(line.group(1), line.group(2)));
        return environment;
    }

    static JsonNode service(String name) throws IOException {
        Object compose = new Yaml().load(Files.readString(Path.of("docker-compose.yml")));
        return JsonMapper.shared()
                .<JsonNode>valueToTree(compose)
                .required("services")
                .required(name);
    }

    /** A gateway's whole environment, given the content of .env. */
    static Map<String, String> environment(String service, Map<String, String> dotEnv) throws IOException {
        Map<String, String> environment = imageEnvironment();
        environment.putAll(dotEnv);
        service(service)
                .required("environment")
                .forEachEntry((name, value) -> environment.put(name, interpolate(value.asString(), dotEnv)));
        return environment;
    }

    private static String interpolate(String text, Map<String, String> dotEnv) {
        String once = VARIABLE.matcher(text)
                .replaceAll(variable -> Objects.requireNonNull(
                        dotEnv.getOrDefault(
                                variable.group(1), variable.group(2).equals("-") ? variable.group(3) : null),
                        variable.group()));
        return once.equals(text) ? text : interpolate(once, dotEnv);
    }

    /** Runs the image's health check as Docker does, and returns its exit status. */
    static int checkHealth(int managementPort) throws IOException, InterruptedException {
        String command = HEALTH_CHECK
                .matcher(Files.readString(Path.of("Dockerfile")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        ProcessBuilder check = new ProcessBuilder("sh", "-c", command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        check.environment().put("MANAGEMENT_SERVER_PORT", String.valueOf(managementPort));
        return check.start().waitFor();
    }

    /** The path that nginx's health check asks for. */
    static String nginxHealthPath() throws IOException {
        JsonNode command = service("nginx").at("/healthcheck/test");
        return command.get(command.size() - 1).asString().replaceFirst("http://[^/]+", "");
    }
}
