package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** The examples in the manual, so that a test runs what a reader would paste. */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```\\w+\\n(.*?)^```");

    private Manual() {}

    /** The first block of code in docs/{@code page} that has this text. */
    public static String example(String page, String text) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(page + " has no example with " + text));
    }

    /** Requires the script to succeed, and returns what it printed. */
    public static String run(String script, Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process shell = builder.start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        return output;
    }
}
