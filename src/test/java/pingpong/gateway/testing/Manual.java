package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The examples in the manual, so that a test runs what a reader would paste. */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```");

    private Manual() {}

    public record Block(String language, String text) {}

    /** Every block of code in docs/{@code page}, in order. */
    public static List<Block> blocks(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(block -> new Block(block.group(1), block.group(2)))
                .toList();
    }

    /** The first block of code in docs/{@code page} that has this text. */
    public static String example(String page, String text) throws IOException {
        return blocks(page).stream()
                .map(Block::text)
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
