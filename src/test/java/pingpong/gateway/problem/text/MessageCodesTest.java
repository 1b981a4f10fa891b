package pingpong.gateway.problem.text;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The enums of codes and the files of sentences agree. */
class MessageCodesTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\d}");

    private static final List<JavaField> CODES = new ClassFileImporter()
            .importPath(Path.of("target/classes")).stream()
                    .filter(type -> type.isAssignableTo(MessageCode.class))
                    .map(JavaClass::getFields)
                    .flatMap(Set::stream)
                    .filter(field -> field.getModifiers().contains(JavaModifier.PUBLIC))
                    .toList();

    @ParameterizedTest
    @ValueSource(strings = {"messages", "messages_zh"})
    void eachCodeHasOneSentenceAndEachSentenceOneCode(String file) throws IOException {
        assertThat(CODES.stream().map(JavaField::getName))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(sentences(file).stringPropertyNames());
    }

    @Test
    void everyCodeIsUsed() {
        assertThat(CODES)
                .filteredOn(code -> code.getAccessesToSelf().stream()
                        .allMatch(access -> access.getOriginOwner().equals(code.getOwner())))
                .isEmpty();
    }

    @Test
    void theChineseHasTheArgumentsOfItsEnglish() throws IOException {
        Properties chinese = sentences("messages_zh");

        sentences("messages")
                .forEach((code, english) ->
                        assertThat(arguments(chinese.get(code))).as("%s", code).isEqualTo(arguments(english)));
    }

    /** MessageFormat drops a single apostrophe, and takes what follows it literally. */
    @ParameterizedTest
    @ValueSource(strings = {"messages", "messages_zh"})
    void apostrophesAreDoubledAndBracesHoldOnlyAnArgumentsNumber(String file) throws IOException {
        sentences(file)
                .forEach((code, sentence) -> assertThat(
                                ARGUMENT.matcher(sentence.toString().replace("''", ""))
                                        .replaceAll(""))
                        .as("%s", code)
                        .doesNotContain("'", "{", "}"));
    }

    private static Set<String> arguments(Object sentence) {
        return ARGUMENT.matcher(String.valueOf(sentence))
                .results()
                .map(MatchResult::group)
                .collect(toSet());
    }

    private static Properties sentences(String file) throws IOException {
        Properties sentences = new Properties();
        try (Reader text =
                Files.newBufferedReader(Path.of("src/main/resources/pingpong/gateway", file + ".properties"))) {
            sentences.load(text);
        }
        return sentences;
    }
}
