package pingpong.gateway.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The text of the route files, by their path below routes/. */
public final class RouteFiles {
    private static final String IN_JAR = "pingpong/gateway/routes/";

    private RouteFiles() {}

    /** The jar's files in one folder: {@code "core/"}, {@code "handlers/"}, or {@code ""} for the router. */
    public static Map<String, String> shipped(String folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Resource file :
                new PathMatchingResourcePatternResolver().getResources("classpath:" + IN_JAR + folder + "*.yaml")) {
            files.put(folder + file.getFilename(), file.getContentAsString(UTF_8));
        }
        return files;
    }

    /** The user's files: all but core/, which is the jar's, examples/, and hidden ones. */
    public static Map<String, String> users(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                for (Path path : paths.filter(Files::isRegularFile).toList()) {
                    String name = folder.relativize(path).toString().replace('\\', '/');
                    if (name.matches(".*\\.ya?ml") && !name.matches("(core|examples)/.*|(.*/)?\\..*")) {
                        files.put(name, Files.readString(path));
                    }
                }
            }
        }
        return files;
    }
}
