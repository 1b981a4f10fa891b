package pingpong.gateway.catalog;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Erases the personal values of one order, and remembers them, so that they can be found in free text too. */
public final class PersonalValues {
    /** A shorter value would be found in text that has nothing to do with it. */
    private static final int SHORTEST_IN_TEXT = 4;

    private static final Pattern JSON_MEMBER = Pattern.compile("\"([^\"\\\\]++)\":\"((?:[^\"\\\\]++|\\\\.)*+)(\"|$)");

    private final Map<String, Field> known;
    private final Set<String> erased = new HashSet<>();
    private final Set<String> inPayloads = new HashSet<>();
    private final Set<String> kept = new HashSet<>();

    public PersonalValues(Catalog catalog, OrderKey order) {
        this(catalog.kind(order.kind()).map(found -> found.settings().fields()).orElse(Map.of()));
        kept.add(order.orderNo());
        catalog.kind(order.kind()).ifPresent(kind -> {
            kept.addAll(kind.settings().results());
            kept.addAll(kind.settings().interim());
        });
    }

    public PersonalValues(Kind kind) {
        this(kind.settings().fields());
    }

    private PersonalValues(Map<String, Field> known) {
        this.known = known;
    }

    /** For a notification that has no order. Any of its values may be personal. */
    public static PersonalValues ofNoKind() {
        return new PersonalValues(Map.of());
    }

    /** A field that the catalogue no longer has may have been personal. */
    public boolean isPersonal(String name) {
        Field field = known.get(name);
        return field == null || field.personal();
    }

    public Map<String, String> erase(Map<String, String> fields) {
        Map<String, String> left = new LinkedHashMap<>();
        fields.forEach((name, value) -> left.put(name, isPersonal(name) ? erased(value) : kept(value)));
        return left;
    }

    /** For references, whose names say nothing about what they hold. */
    public Map<String, String> eraseAll(Map<String, String> values) {
        Map<String, String> left = new LinkedHashMap<>();
        values.forEach((name, value) -> left.put(name, erased(value)));
        return left;
    }

    /** A payload's values count as personal, unless they are the order's number, a status, or a field that stays. */
    public void rememberUnlessKept(Collection<String> values) {
        inPayloads.addAll(values);
    }

    /** For text that quotes fields as JSON, and may have been cut short. */
    public String eraseQuoted(String text) {
        return JSON_MEMBER
                .matcher(text)
                .replaceAll(member -> Matcher.quoteReplacement(
                        isPersonal(member.group(1))
                                ? "\"" + member.group(1) + "\":\"" + erased(member.group(2)) + "\""
                                : member.group()));
    }

    /** Removes the values erased so far from text that a person wrote, in any case and with any spacing. */
    public String eraseMentions(String text) {
        String searched = compact(text);
        // The longest go first, since an IBAN contains the account number.
        List<String> mentioned = Stream.concat(
                        erased.stream(), inPayloads.stream().filter(value -> !kept.contains(value)))
                .filter(value -> !HiddenValues.isHidden(value))
                .map(PersonalValues::compact)
                .filter(value -> value.length() >= SHORTEST_IN_TEXT && searched.contains(value))
                .sorted(comparingInt(String::length).reversed())
                .toList();
        String left = text;
        for (String value : mentioned) {
            String anySpacing = value.codePoints()
                    .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                    .collect(joining("[ -]*+"));
            left = left.replaceAll("(?iu)" + anySpacing, HiddenValues.ERASED);
        }
        return left;
    }

    /** Letter by letter, as a pattern ignores case. */
    private static String compact(String text) {
        return text.codePoints()
                .filter(letter -> letter != ' ' && letter != '-')
                .map(letter -> Character.toLowerCase(Character.toUpperCase(letter)))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private String erased(String value) {
        erased.add(value);
        return HiddenValues.ERASED;
    }

    private String kept(String value) {
        kept.add(value);
        return value;
    }
}
