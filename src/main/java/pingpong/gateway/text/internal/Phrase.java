package pingpong.gateway.text.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * An English sentence with gaps, such as "The order has no {field}", and its Chinese.
 *
 * @param words the English around the gaps, of which there is one more than there are gaps
 */
record Phrase(List<String> words, List<String> gaps, String chinese) {
    static final Pattern GAP = Pattern.compile("\\{[*;]?\\w+}");

    static Phrase of(String english, String chinese) {
        return new Phrase(
                List.of(GAP.split(english, -1)),
                GAP.matcher(english).results().map(MatchResult::group).toList(),
                chinese);
    }

    int weight() {
        return words.stream().mapToInt(String::length).sum();
    }

    /** What the text has in each gap. It never backtracks, since a stranger may have written part of the text. */
    Optional<Map<String, String>> read(String text) {
        if (gaps.isEmpty()) {
            return text.equals(words.get(0)) ? Optional.of(Map.of()) : Optional.empty();
        }
        if (!text.startsWith(words.get(0)) || !text.endsWith(words.get(gaps.size()))) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>();
        int start = words.get(0).length();
        for (int i = 1; i <= gaps.size(); i++) {
            String next = words.get(i);
            int end = i == gaps.size() ? text.length() - next.length() : text.indexOf(next, start);
            if (end < start) {
                return Optional.empty();
            }
            String value = text.substring(start, end);
            if (i == 1 && opensWithName() && value.contains(" ")) {
                return Optional.empty();
            }
            values.put(gaps.get(i - 1), value);
            start = end + next.length();
        }
        return Optional.of(values);
    }

    /** Such as "{field}: expected". If that gap took any text, it would swallow the start of a longer sentence. */
    private boolean opensWithName() {
        return words.get(0).isEmpty() && Character.isLetter(gaps.get(0).charAt(1));
    }
}
