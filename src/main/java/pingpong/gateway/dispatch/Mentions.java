package pingpong.gateway.dispatch;

import pingpong.gateway.catalog.Envelope;
import tools.jackson.databind.JsonNode;
import java.util.regex.Pattern;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.catalog.Values;
import static java.util.stream.Collectors.toSet;
import static java.nio.charset.StandardCharsets.UTF_8;
/** The values in a push that could be order numbers, for a push that the catalogue cannot read. */
final class Mentions {
    private static final Pattern QUOTES = Pattern.compile("[\"\\\\]+");
    private static final Pattern SEPARATORS = Pattern.compile("[\"\\\\:,{}\\[\\]\\s]+");

    private Mentions() {}

    /** Where it is not even JSON, every quoted text and every word counts. */
    static Set<String> in(byte[] body) {
        Stream<String> values;
        try {
            values = values(Envelope.open(body).msg());
        } catch (Unreadable e) {
            String text = new String(body, UTF_8);
            values = Stream.concat(QUOTES.splitAsStream(text), SEPARATORS.splitAsStream(text));
        }
        return values.filter(Values::isKey).collect(toSet());
    }

    private static Stream<String> values(JsonNode node) {
        if (node.isContainer()) {
            return node.valueStream().flatMap(Mentions::values);
        }
        return node.isNull() ? Stream.empty() : Stream.of(node.asString());
    }
}
