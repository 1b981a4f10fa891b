package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.testing.GatewayJar;

class ClassLoaderIT {
    @Test
    void findsWhatSpringBootsLoaderFindsAndPrefersLib(@TempDir Path folder) throws IOException {
        pack(folder.resolve("lib/team.jar"), CompareClassLoaders.class, CSVFormat.class);

        try (GatewayJar compare = new GatewayJar(
                List.of("-XX:TieredStopAtLevel=1", "-Dloader.main=" + CompareClassLoaders.class.getName()),
                folder,
                Map.of(),
                CSVFormat.class.getName(),
                "org.springframework.core.SpringVersion",
                Main.class.getName(),
                "org.springframework.core.Missing")) {
            assertThat(compare.awaitExit()).as(compare::output).isZero();
            assertThat(compare.output())
                    .doesNotContain("Differs")
                    .containsPattern("CSVFormat .* from .*lib/team.jar")
                    .containsPattern("SpringVersion \\d.* from .*spring-core")
                    .containsPattern("Main \\d.* from .*BOOT-INF/classes")
                    .contains("Missing is missing")
                    .containsPattern("Compared [1-9]");
        }
    }

    private static void pack(Path file, Class<?>... types) throws IOException {
        Files.createDirectories(file.getParent());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (Class<?> type : types) {
                String name = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(name));
                try (InputStream in = type.getClassLoader().getResourceAsStream(name)) {
                    in.transferTo(jar);
                }
            }
        }
    }
}
