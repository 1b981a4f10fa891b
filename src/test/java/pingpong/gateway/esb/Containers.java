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
    private static final Pattern REQUIRED = Pattern.compile("\\$\\{(\\w+):\\?[^}]*}");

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
                .forEachEntry((name, value) -> environment.put(
                        name,
                        REQUIRED.matcher(value.asString())
                                .replaceAll(variable -> Objects.requireNonNull(dotEnv.get(variable.group(1)), name))));
        return environment;
    }

    /** The path that the service's health check asks for. */
    static String healthPath(String service) throws IOException {
        JsonNode command = service(service).at("/healthcheck/test");
        return command.get(command.size() - 1).asString().replaceFirst("http://[^/]+", "");
    }
}
