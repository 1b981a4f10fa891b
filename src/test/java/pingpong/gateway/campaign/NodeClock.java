package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.springframework.context.ApplicationContextInitializer;

/** Sets one node's clock from outside, through the {@link ClockAgent}. A restart keeps the offset. */
final class NodeClock {
    private final Path agent;
    private final Path offset;

    NodeClock(Path folder) throws IOException {
        agent = folder.resolve("clock-agent.jar");
        offset = folder.resolve("clock-offset");
        packAgent();
        set(Duration.ZERO);
    }

    String jvmOption() {
        return "-javaagent:" + agent + "=" + offset;
    }

    void set(Duration ahead) throws IOException {
        Files.move(Files.writeString(offset.resolveSibling("next-offset"), ahead.toString()), offset, ATOMIC_MOVE);
    }

    private void packAgent() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", ClockAgent.class.getName());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(agent), manifest)) {
            jar.putNextEntry(new JarEntry("META-INF/spring.factories"));
            jar.write(
                    (ApplicationContextInitializer.class.getName() + "=" + ClockAgent.class.getName()).getBytes(UTF_8));
            for (Class<?> type : List.of(ClockAgent.class, SkewedClock.class)) {
                String name = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(name));
                try (InputStream code = type.getResourceAsStream("/" + name)) {
                    code.transferTo(jar);
                }
            }
        }
    }
}
