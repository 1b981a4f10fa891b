package pingpong.gateway.released;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.springframework.util.FileSystemUtils;

/** The jar of the first release, for runs that compare with it or run beside it. Not for CI, which may lack history. */
public final class ReleasedJar {
    private static final String COMMIT = "d94427fb7920a7ee160be800af3eda6493bf0b9e";
    private static final Path BUILT = Path.of("target/released.jar").toAbsolutePath();
    private static final Path LOG = BUILT.resolveSibling("released-build.log");

    private ReleasedJar() {}

    /** The jar that {@code -Dreleased.jar} names, or else one that is built once from the history in git. */
    public static synchronized Path path() {
        String given = System.getProperty("released.jar", "");
        if (!given.isEmpty()) {
            return Path.of(given).toAbsolutePath();
        }
        try {
            if (!Files.exists(BUILT)) {
                build();
            }
            return BUILT;
        } catch (IOException e) {
            throw new UncheckedIOException("The released jar was not built. -Dreleased.jar can name one.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static void build() throws IOException, InterruptedException {
        Path source = BUILT.resolveSibling("released-source");
        FileSystemUtils.deleteRecursively(source);
        run(Path.of("."), "git", "clone", "--shared", "--no-checkout", ".", source.toString());
        run(source, "git", "checkout", "--detach", COMMIT);
        run(source, "sh", "mvnw", "-B", "-ntp", "-Dquick", "-Dmaven.test.skip", "package");
        Files.move(source.resolve("target/pingpong-gateway.jar"), BUILT, StandardCopyOption.ATOMIC_MOVE);
        FileSystemUtils.deleteRecursively(source);
    }

    private static void run(Path folder, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(LOG.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed. See " + LOG);
        }
    }
}
