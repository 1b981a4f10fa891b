package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.util.FileSystemUtils;

/** The packaged jar as a process of its own, run in a folder as a user would. For tests named *IT. */
public final class GatewayJar implements AutoCloseable {
    public static final Path JAR = Path.of("target/pingpong-gateway.jar").toAbsolutePath();
    private static final Set<Integer> GIVEN_PORTS = ConcurrentHashMap.newKeySet();

    private static final Map<Path, Path> EXTRACTED = new HashMap<>();

    public final int port = freePort();
    public final int managementPort = freePort();
    private final Path log;
    private final Process process;

    /** The environment has the test credentials and free ports, unless {@code environment} says otherwise. */
    public GatewayJar(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        this(List.of("-XX:TieredStopAtLevel=1"), folder, environment, arguments);
    }

    public GatewayJar(List<String> jvmOptions, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        this(JAR, jvmOptions, folder, environment, arguments);
    }

    /** The same jar after Spring Boot's extract, which starts sooner. For tests that start many. */
    public static GatewayJar extracted(Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        return new GatewayJar(
                extract(JAR), List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), folder, environment, arguments);
    }

    /** Extracts a jar once, and returns the jar to start in its place. */
    public static synchronized Path extract(Path jar) throws IOException {
        if (!EXTRACTED.containsKey(jar)) {
            Path destination =
                    JAR.resolveSibling("extracted-" + System.getProperty("fork", "1") + "-" + EXTRACTED.size());
            FileSystemUtils.deleteRecursively(destination);
            try (GatewayJar tool = new GatewayJar(
                    jar,
                    List.of("-Djarmode=tools"),
                    JAR.getParent(),
                    Map.of(),
                    "extract",
                    "--destination",
                    destination.toString())) {
                assertThat(tool.awaitExit()).as(tool.output()).isZero();
            }
            EXTRACTED.put(jar, destination.resolve(jar.getFileName()));
        }
        return EXTRACTED.get(jar);
    }

    /** Starts the given jar, such as an extracted one. Its path must be absolute. */
    public GatewayJar(
            Path jar, List<String> jvmOptions, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(jvmOptions);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(arguments));
        log = Files.createTempFile(JAR.getParent(), "gateway-", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(PINGPONG|GATEWAY|SPRING)_.*"));
        builder.environment()
                .putAll(Map.of(
                        "PINGPONG_APP_ID",
                        Push.APP_ID,
                        "PINGPONG_APP_SECRET",
                        Push.SECRET,
                        "SERVER_ADDRESS",
                        "127.0.0.1",
                        "SERVER_PORT",
                        String.valueOf(port),
                        "MANAGEMENT_SERVER_PORT",
                        String.valueOf(managementPort)));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Never the same one twice, since the first may not be in use yet. */
    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return GIVEN_PORTS.add(socket.getLocalPort()) ? socket.getLocalPort() : freePort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + port + "/notify/receive");
    }

    public GatewayJar awaitStarted() {
        return awaitOutput("Started Main");
    }

    public GatewayJar awaitOutput(String text) {
        Gateway.await().atMost(2, TimeUnit.MINUTES).until(() -> output().contains(text) || !process.isAlive());
        if (!output().contains(text)) {
            throw new AssertionError("It ended without saying '" + text + "':\n" + output());
        }
        return this;
    }

    public String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int awaitExit() {
        Gateway.await().atMost(2, TimeUnit.MINUTES).until(() -> !process.isAlive());
        return process.exitValue();
    }

    public long pid() {
        return process.pid();
    }

    /** As kill -9. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    @Override
    public void close() {
        process.destroy();
        awaitExit();
    }
}
