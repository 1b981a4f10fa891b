package pingpong.gateway.catalog.internal;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.text.Json;

/** Erases the personal values of one order, and remembers them, so that they can be found in free text too. */
public final class PersonalValues {
    /** A shorter value would be found in text that has nothing to do with it. */
    private static final int SHORTEST_IN_TEXT = 4;

    private static final Pattern JSON_MEMBER = Pattern.compile("\"([^\"\\\\]++)\":\"((?:[^\"\\\\]++|\\\\.)*+)(\"|$)");

    private final Map<String, Field> known;
    private final Set<String> erased = new HashSet<>();

    public PersonalValues(Catalog catalog, String kind) {
        this(catalog.kind(kind).map(found -> found.settings().fields()).orElse(Map.of()));
    }

    public PersonalValues(Kind kind) {
        this(kind.settings().fields());
    }

    private PersonalValues(Map<String, Field> known) {
        this.known = known;
    }

    /** A field that the catalogue no longer has may have been personal. */
    public boolean isPersonal(String name) {
        Field field = known.get(name);
        return field == null || field.personal();
    }

    public Map<String, String> erase(Map<String, String> fields) {
        Map<String, String> kept = new LinkedHashMap<>();
        fields.forEach((name, value) -> kept.put(name, isPersonal(name) ? erased(value) : value));
        return kept;
    }

    /** The same for a stored JSON object of fields. */
    public @Nullable String eraseJson(@Nullable String fields) {
        return fields == null ? null : Json.write(erase(Json.strings(fields)));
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
        String kept = text;
        for (String value : erased) {
            String anySpacing = value.replace(" ", "")
                    .codePoints()
                    .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                    .collect(joining("[ -]?"));
            kept = kept.replaceAll("(?iu)" + anySpacing, HiddenValues.ERASED);
        }
        return kept;
    }

    private String erased(String value) {
        if (value.replace(" ", "").length() >= SHORTEST_IN_TEXT && !HiddenValues.isHidden(value)) {
            erased.add(value);
        }
        return HiddenValues.ERASED;
    }
}
