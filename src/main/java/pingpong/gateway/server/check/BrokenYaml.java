package pingpong.gateway.server.check;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.springframework.core.io.Resource;
import pingpong.gateway.problem.text.YamlText;

/** Words a parser's complaint without its excerpt of the file, which could show a secret. */
public final class BrokenYaml {
    private static final Pattern LOOKALIKE = Pattern.compile("^[^#]*[\\x{A0}\\x{3000}\\x{FF1A}]");

    private BrokenYaml() {}

    /** For a file of settings that Spring could not read. */
    public static void inSettings(Resource file, Findings findings) throws IOException {
        String name = Place.nameOf(file);
        byte[] bytes = file.getContentAsByteArray();
        try {
            new Load(RouteReader.ANY_KEYS)
                    .loadAllFromString(YamlText.read(bytes))
                    .forEach(document -> {});
        } catch (CharacterCodingException e) {
            findings.fault(new Place(name, YamlText.firstUnreadableLine(bytes)), YamlText.NOT_UTF_8);
        } catch (YamlEngineException e) {
            report(name, YamlText.read(bytes), e, findings);
        }
    }

    static void report(String file, String text, YamlEngineException failure, Findings findings) {
        int line = 0;
        String problem = failure.getMessage() + ".";
        if (failure instanceof MarkedYamlEngineException e) {
            line = line(e.getProblemMark());
            int begun = line(e.getContextMark());
            problem = e.getProblem() + (begun == 0 ? "" : ", " + e.getContext() + " from line " + begun) + ".";
            problem += problem.startsWith("mapping values") ? " Correct the indentation, or quote the value." : "";
            // A parser often notices such a character only on the next line, and the eye not at all.
            if (text.lines().limit(line).skip(Math.max(0, line - 2)).anyMatch(LOOKALIKE.asPredicate())) {
                problem += " This line or the one above has a non-breaking or full-width space, or a full-width colon.";
            }
        } else if (failure instanceof ReaderException e) {
            line = text.substring(0, text.indexOf(e.getCodePoint()) + 1).split("\n", -1).length;
            problem = "the character U+%04X is not allowed.".formatted(e.getCodePoint());
        }
        findings.fault(new Place(file, line), "Broken YAML: " + problem);
    }

    static int line(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(0);
    }
}
