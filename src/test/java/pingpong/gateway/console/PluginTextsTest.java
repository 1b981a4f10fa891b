package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.console.view.OrderView;
import pingpong.gateway.dispatch.holds.ApprovalState;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.handler.DeliveryState;
import pingpong.gateway.reconcile.client.QueryOutcome;
import pingpong.gateway.signature.Verdict;

/** Every text of the console's pages has its Chinese, in the file of texts that the page takes its {@code t} from. */
class PluginTextsTest {
    private static final Path PLUGIN = Path.of("src/main/resources/pingpong/gateway/console/hawtio/pingpong-plugin");
    private static final String STRING = "(?:'(?:\\\\.|[^'\\\\\\n])*+'|\"(?:\\\\.|[^\"\\\\\\n])*+\")";
    private static final Pattern ENTRY = Pattern.compile("(?m)^  (\\w+|" + STRING + "):\\s+(" + STRING + "),$");
    private static final Pattern IMPORT = Pattern.compile("import \\{ t } from '[./]+texts/([\\w-]+\\.js)'");
    private static final Pattern TOKEN =
            Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)|(\\bt\\(\\s*)?(" + STRING + "|`[^`]*`)");
    private static final Pattern PROSE = Pattern.compile("^[A-Z][a-z]+(?:$|[ ,:.…])|(?:^| )[a-z]+ [a-z]+(?:$|[ ,.])");
    private static final Pattern GAP = Pattern.compile("\\{(\\w+)");

    @Test
    void everyTextHasItsChineseAndNoneIsLeftOver() throws IOException {
        Map<String, Set<String>> used = new TreeMap<>();
        List<String> faults = new ArrayList<>();
        for (Path script : scripts()) {
            String source = Files.readString(script);
            Matcher texts = IMPORT.matcher(source);
            Set<String> asked =
                    texts.find() ? used.computeIfAbsent(texts.group(1), name -> new TreeSet<>()) : new TreeSet<>();
            for (Matcher token = TOKEN.matcher(source); token.find(); ) {
                if (token.group(1) != null) {
                    asked.add(unquoted(token.group(2)));
                } else if (token.group(2) != null && isProse(token.group(2), source, token.end())) {
                    faults.add(script.getFileName() + " does not pass this through t(): " + token.group(2));
                }
            }
        }
        assertThat(used).isNotEmpty();
        for (Map.Entry<String, Set<String>> file : used.entrySet()) {
            Set<String> asked = file.getValue();
            for (Matcher entry = ENTRY.matcher(Files.readString(PLUGIN.resolve("texts/" + file.getKey())));
                    entry.find(); ) {
                String english = unquoted(entry.group(1));
                if (!asked.remove(english)) {
                    faults.add("texts/" + file.getKey() + " has this twice, or no page uses it: " + english);
                } else if (!gaps(english).equals(gaps(entry.group(2)))
                        || !entry.group(2).matches(".*\\p{IsHan}.*")) {
                    faults.add("texts/" + file.getKey() + " has other gaps, or no Chinese, for: " + english);
                }
            }
            asked.forEach(english -> faults.add("texts/" + file.getKey() + " lacks: " + english));
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Outcome.class,
                HoldReason.class,
                DeliveryState.class,
                OrderView.State.class,
                QueryOutcome.class,
                Verdict.Reason.class,
                ApprovalState.class
            })
    void everyStateAndReasonHasItsChinese(Class<? extends Enum<?>> states) throws IOException {
        List<String> known = ENTRY.matcher(Files.readString(PLUGIN.resolve("texts/words.js")))
                .results()
                .map(entry -> entry.group(1))
                .toList();

        assertThat(Stream.of(states.getEnumConstants()).map(Enum::name)).isSubsetOf(known);
    }

    private static List<Path> scripts() throws IOException {
        try (Stream<Path> files = Files.walk(PLUGIN)) {
            return files.filter(file -> file.toString().endsWith(".js") && !file.startsWith(PLUGIN.resolve("texts")))
                    .toList();
        }
    }

    /** A line that ends with the comment "not translated" is left alone. */
    private static boolean isProse(String literal, String source, int end) {
        return PROSE.matcher(unquoted(literal).replaceAll("\\$\\{[^}]*}", "x")).find()
                && !Set.of("English", "Accept", "Enter", "Escape").contains(unquoted(literal))
                && !source.substring(end, source.indexOf('\n', end)).endsWith("// not translated");
    }

    private static String unquoted(String literal) {
        return Character.isLetter(literal.charAt(0)) ? literal : literal.substring(1, literal.length() - 1);
    }

    private static Set<String> gaps(String text) {
        return Set.copyOf(GAP.matcher(text).results().map(gap -> gap.group(1)).toList());
    }
}
