package pingpong.gateway.text.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.yaml.snakeyaml.Yaml;

/**
 * Puts the gateway's own sentences into Simplified Chinese. It starts from the finished English, because that is what
 * the database holds. A gap {@code {x}} is kept as it is, {@code {*x}} is translated in turn, and so is each part of
 * {@code {;x}}, a list joined by semicolons.
 */
public final class Phrases {
    private static final int DEEPEST = 20;

    /** The phrase with the most words comes first, since it is the most exact. */
    static final List<Phrase> ALL = load();

    private Phrases() {}

    /** A text that no phrase fits, such as another system's error, stays as it is. */
    public static String inChinese(String english) {
        return translate(english, 0);
    }

    private static String translate(String english, int depth) {
        if (depth < DEEPEST) {
            for (Phrase phrase : ALL) {
                Optional<Map<String, String>> values = phrase.read(english);
                if (values.isPresent()) {
                    return Phrase.GAP
                            .matcher(phrase.chinese())
                            .replaceAll(gap -> Matcher.quoteReplacement(fill(
                                    gap.group(), requireNonNull(values.get().get(gap.group())), depth + 1)));
                }
            }
        }
        return english;
    }

    private static String fill(String gap, String value, int depth) {
        return switch (gap.charAt(1)) {
            case '*' -> translate(value, depth);
            case ';' ->
                Stream.of(value.split("; ", -1))
                        .map(part -> translate(part, depth))
                        .collect(joining("；"));
            default -> value;
        };
    }

    private static List<Phrase> load() {
        List<Phrase> phrases = new ArrayList<>();
        try {
            for (Resource file : new PathMatchingResourcePatternResolver(Phrases.class.getClassLoader())
                    .getResources("classpath*:pingpong/gateway/phrases/*.yaml")) {
                try (InputStream yaml = file.getInputStream()) {
                    Map<String, Map<String, String>> content = new Yaml().load(yaml);
                    requireNonNull(content.get("phrases"))
                            .forEach((english, chinese) -> phrases.add(Phrase.of(english, chinese)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        phrases.sort(Comparator.comparingInt(Phrase::weight).reversed());
        return List.copyOf(phrases);
    }
}
