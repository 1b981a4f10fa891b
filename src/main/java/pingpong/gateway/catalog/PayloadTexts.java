package pingpong.gateway.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The values that a payload carries, found with no help from the catalogue. */
public final class PayloadTexts {
    private static final Pattern QUOTES = Pattern.compile("[\\\\\"]+");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\\\\"'\\s,:=&<>{}\\[\\]]+");

    private static final Pattern MAY_BE_ESCAPED = Pattern.compile("[^A-Za-z0-9_-]+");

    private PayloadTexts() {}

    /** Bytes that a payload has if it carries this value, however JSON escapes the rest. SQL can search for them. */
    public static byte[] plainPart(String value) {
        return MAY_BE_ESCAPED
                .splitAsStream(value)
                .max(Comparator.comparingInt(String::length))
                .orElse("")
                .getBytes(UTF_8);
    }

    /** Those of a push's msg or an answer's data. If that cannot be read, each quoted text and each word of the body. */
    public static Set<String> in(byte[] body, Source source) {
        return values(body, source)
                .map(String::strip)
                .filter(value -> !value.isEmpty() && value.length() <= Values.LONGEST_VALUE)
                .collect(toSet());
    }

    private static Stream<String> values(byte[] body, Source source) {
        try {
            return scalars(
                    source == Source.QUERY
                            ? Envelope.answerData(body)
                            : Envelope.open(body).msg());
        } catch (Unreadable e) {
            String text = new String(body, UTF_8);
            return Stream.concat(QUOTES.splitAsStream(text), PUNCTUATION.splitAsStream(text));
        }
    }

    private static Stream<String> scalars(JsonNode node) {
        if (node.isContainer()) {
            return node.valueStream().flatMap(PayloadTexts::scalars);
        }
        return node.isString() || node.isNumber() ? Stream.of(node.asString()) : Stream.empty();
    }
}
