package pingpong.gateway.released;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the manual and the examples show. Only that is promised to keep working. */
final class Shown {
    private static final List<String> PLACES =
            List.of("README.md", "docs", "examples", "routes/examples", "routes/handlers", "routes/router.yaml");
    private static final String TEXT = read();

    private Shown() {}

    static boolean has(String name) {
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
                .matcher(TEXT)
                .find();
    }

    static boolean hasCall(String method) {
        return TEXT.contains("." + method + "(") || TEXT.contains("`" + method + "(");
    }

    static Stream<String> matches(String pattern) {
        return Pattern.compile(pattern).matcher(TEXT).results().map(MatchResult::group);
    }

    private static String read() {
        StringBuilder text = new StringBuilder();
        for (String place : PLACES) {
            try (Stream<Path> files = Files.walk(Path.of(place))) {
                for (Path file : files.toList()) {
                    if (file.toString().matches("(?!.*\\btarget\\b).*\\.(md|java|yaml)")) {
                        text.append(Files.readString(file));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return text.toString();
    }
}
