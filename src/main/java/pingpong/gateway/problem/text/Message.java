package pingpong.gateway.problem.text;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.NoSuchMessageException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A sentence as a code and arguments, which can be given in any {@link Language}. Its {@code toString()} is the English,
 * and in the API's JSON it is a text in the caller's language.
 */
public final class Message implements Serializable {
    private static final long serialVersionUID = 1;
    private static final String VERBATIM = "";
    private static final String CONCAT = "+";
    private static final String LIST = ";";

    private final String english;
    private final String code;
    private final List<Message> arguments;

    private Message(String english, String code, List<Message> arguments) {
        this.english = english;
        this.code = code;
        this.arguments = arguments;
    }

    /** A text that is the same in every language, such as what a user or another system wrote. */
    public static Message verbatim(String text) {
        return new Message(text, VERBATIM, List.of());
    }

    /** The parts, with nothing between them. */
    public static Message concat(Object... parts) {
        return of(CONCAT, parts);
    }

    /** The items, with a semicolon between them. */
    public static Message list(List<Message> items) {
        return compose(LIST, items);
    }

    static Message of(String code, @Nullable Object[] arguments) {
        List<Message> parts = new ArrayList<>();
        for (Object argument : arguments) {
            parts.add(argument instanceof Message message ? message : verbatim(String.valueOf(argument)));
        }
        return compose(code, parts);
    }

    private static Message compose(String code, List<Message> arguments) {
        return new Message(format(Language.ENGLISH, code, arguments), code, List.copyOf(arguments));
    }

    private static String format(Language language, String code, List<Message> arguments) {
        List<String> texts = arguments.stream().map(part -> part.in(language)).toList();
        return switch (code) {
            case CONCAT -> String.join("", texts);
            case LIST -> language.list(texts);
            default -> language.format(code, texts);
        };
    }

    public String in(Language language) {
        return language == Language.ENGLISH || isVerbatim() ? english : format(language, code, arguments);
    }

    @JsonValue
    public String forCaller() {
        return in(Language.ofCaller());
    }

    /** Changes the English and each text among the arguments, so that what is hidden is hidden in every language. */
    public Message map(UnaryOperator<String> change) {
        return new Message(
                change.apply(english),
                code,
                arguments.stream().map(part -> part.map(change)).toList());
    }

    /** As {@link Text#line}. In other languages than English, the limit applies to each argument. */
    public Message line(int limit) {
        return map(text -> Text.line(text, limit));
    }

    /** Leaves out every part that has this code. */
    public Message without(MessageCode unwanted) {
        if (code.equals(unwanted.name())) {
            return verbatim("");
        }
        return isVerbatim()
                ? this
                : compose(
                        code,
                        arguments.stream().map(part -> part.without(unwanted)).toList());
    }

    /**
     * What a text column holds: the English on one line and, unless it is verbatim, a second line with the code and
     * arguments as JSON. So whatever clears the column removes both, and SQL reads the English with
     * {@code split_part(column, chr(10), 1)}.
     */
    public String stored() {
        String line = Text.line(english, Integer.MAX_VALUE);
        return isVerbatim() ? line : line + "\n" + Json.write(tree());
    }

    /** Reads what {@link #stored} gave. Any other text is verbatim. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Message parse(String stored) {
        int end = stored.indexOf("\n[\"");
        if (end < 0) {
            return verbatim(stored);
        }
        String english = stored.substring(0, end);
        try {
            Message parts = ofTree(Json.EXACT.readTree(stored.substring(end)));
            return new Message(english, parts.code, parts.arguments);
        } catch (NoSuchMessageException | JacksonException e) {
            return verbatim(english);
        }
    }

    public static @Nullable Message parseOrNull(@Nullable String stored) {
        return stored == null ? null : parse(stored);
    }

    private Object tree() {
        return isVerbatim()
                ? english
                : Stream.<Object>concat(Stream.of(code), arguments.stream().map(Message::tree))
                        .toList();
    }

    private static Message ofTree(JsonNode tree) {
        return tree.isArray()
                ? compose(
                        tree.path(0).asString(),
                        tree.valueStream().skip(1).map(Message::ofTree).toList())
                : verbatim(tree.asString());
    }

    private boolean isVerbatim() {
        return code.equals(VERBATIM);
    }

    /** By the English alone, so a sentence that was stored without its code is still the same sentence. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message message && english.equals(message.english);
    }

    @Override
    public int hashCode() {
        return english.hashCode();
    }

    @Override
    public String toString() {
        return english;
    }
}
