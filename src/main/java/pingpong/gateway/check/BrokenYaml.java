package pingpong.gateway.check;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.io.Resource;
import pingpong.gateway.text.YamlText;

/** Words a parser's complaint without its excerpt of the file, which could show a secret. */
public final class BrokenYaml {
    private static final Pattern LOOKALIKE = Pattern.compile("^[^#]*[\\x{A0}\\x{3000}\\x{FF1A}]");

    private BrokenYaml() {}

    /** For a file of settings, which Spring reads with another parser than Camel's. */
    public static void inSettings(Resource file, Findings findings) throws IOException {
        String name = GivenSetting.nameOf(file);
        byte[] bytes = file.getContentAsByteArray();
        String text = "";
        try {
            text = YamlText.read(bytes);
            new YamlPropertySourceLoader().load(name, file);
        } catch (CharacterCodingException e) {
            findings.fault(new Place(name, YamlText.firstUnreadableLine(bytes)), YamlText.NOT_UTF_8);
        } catch (org.yaml.snakeyaml.error.MarkedYAMLException e) {
            findings.fault(
                    new Place(name, line(e.getProblemMark())),
                    describe(e.getProblem(), e.getContext(), line(e.getContextMark()))
                            + lookalike(text, line(e.getProblemMark())));
        } catch (org.yaml.snakeyaml.reader.ReaderException e) {
            findings.fault(new Place(name, lineOf(e.getCodePoint(), text)), forbids(e.getCodePoint()));
        }
    }

    static String describe(@Nullable String problem, @Nullable String context, int contextLine) {
        return "Broken YAML: " + problem
                + (context == null || contextLine == 0 ? "" : ", " + context + " from line " + contextLine) + ".";
    }

    /** A parser often notices such a character only on the next line, and the eye not at all. */
    static String lookalike(String text, int line) {
        boolean near = text.lines().limit(line).skip(Math.max(0, line - 2)).anyMatch(LOOKALIKE.asPredicate());
        return near ? " This line or the one above has a non-breaking or full-width space, or a full-width colon." : "";
    }

    static String forbids(int character) {
        return "Broken YAML: the character U+%04X is not allowed.".formatted(character);
    }

    static int lineOf(int character, String text) {
        return (int) text.substring(0, text.indexOf(character) + 1).lines().count();
    }

    private static int line(org.yaml.snakeyaml.error.@Nullable Mark mark) {
        return mark == null ? 0 : mark.getLine() + 1;
    }
}
