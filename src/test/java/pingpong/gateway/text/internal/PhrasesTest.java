package pingpong.gateway.text.internal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/** The gateway's own sentences have their Chinese. Each file of phrases lists the sources that it covers. */
class PhrasesTest {
    private static final Pattern TOKEN = Pattern.compile(
            "\"\"\".*?\"\"\"|//[^\\n]*|/\\*.*?\\*/|'(?:\\\\.|[^'])'|\"((?:\\\\.|[^\"\\\\])*+)\"", Pattern.DOTALL);
    private static final Pattern NOT_FOR_USERS =
            Pattern.compile("(?:\\blog\\.\\w+|IllegalStateException|\\.description)\\(.*?\\);\\n", Pattern.DOTALL);
    private static final Pattern SQL =
            Pattern.compile("\\b(SELECT|UPDATE|INSERT|DELETE|WHERE|AND|FROM|IS|IN|AS)\\b|:\\w+\\)?$");

    @Test
    void everySentenceOfTheListedSourcesHasAPhrase() throws IOException {
        List<String> known =
                Phrases.ALL.stream().flatMap(phrase -> phrase.words().stream()).toList();
        List<String> missing = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/pingpong/gateway/phrases"))) {
            for (Path file : files.toList()) {
                Map<String, List<String>> content = new Yaml().load(Files.readString(file));
                List<String> ignored = content.getOrDefault("ignored", List.of());
                for (String source : requireNonNull(content.get("sources"))) {
                    wordsIn(Files.readString(Path.of("src/main/java/pingpong/gateway", source + ".java")))
                            .filter(words ->
                                    !ignored.contains(words) && known.stream().noneMatch(k -> k.contains(words)))
                            .forEach(words -> missing.add(file.getFileName() + ", " + source + ": " + words));
                }
            }
        }
        assertThat(missing).as("Words with no Chinese").isEmpty();
    }

    /** Each run of two or more words in a string, up to the next value that is put in. */
    private static Stream<String> wordsIn(String java) {
        return TOKEN.matcher(NOT_FOR_USERS.matcher(java).replaceAll(""))
                .results()
                .map(token -> token.group(1))
                .filter(literal -> literal != null && !SQL.matcher(literal).find())
                .flatMap(literal -> Stream.of(literal.replace("\\\"", "\"").split("%,?[sd]")))
                .map(words -> words.replaceAll("^\\W+|\\W+$", ""))
                .filter(Pattern.compile("[A-Za-z],? [a-z]").asPredicate());
    }

    @Test
    void theChineseHasTheGapsOfItsEnglish() {
        assertThat(Phrases.ALL)
                .allSatisfy(phrase -> assertThat(Phrase.GAP
                                .matcher(phrase.chinese())
                                .results()
                                .map(MatchResult::group)
                                .distinct())
                        .as(phrase.chinese())
                        .containsExactlyInAnyOrderElementsOf(phrase.gaps()));
    }

    @Test
    void aSentenceIsTranslatedWithItsPartsAndItsValuesAreKept() {
        assertThat(
                        Phrases.inChinese(
                                "It does not match the order (amount: expected 1.00, received $1 {x}; name: expected Registered, received none)"))
                .isEqualTo("通知与订单不符（amount：应为 1.00，收到 $1 {x}；name：应为 Registered，未收到）");
    }

    @Test
    void anotherSystemsWordsStayAsTheyAre() {
        assertThat(Phrases.inChinese("The router failed: No bean named erp")).isEqualTo("路由器出错：No bean named erp");
    }
}
