package pingpong.gateway.check;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which name was meant. Case, hyphens, dots and underscores make no difference. */
final class Spelling {
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]");

    /** What a Chinese keyboard or a word processor puts in place of ASCII's punctuation. */
    private static final Pattern LOOKALIKE =
            Pattern.compile("[\\xA0\\x{200B}\\x{2018}-\\x{201D}\\x{3000}-\\x{3011}\\x{FF01}-\\x{FF5E}]");

    static final String LOOKALIKE_REMEDY =
            " It has a full-width comma, a curly quote or a similar character: type the plain ASCII one.";

    private Spelling() {}

    static boolean hasLookalike(String text) {
        return LOOKALIKE.matcher(text).find();
    }

    static String plain(String name) {
        return SEPARATORS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** A sentence to append, or nothing if no name is near. */
    static String didYouMean(String written, Collection<String> names) {
        return nearest(written, names, written.length() < 5 ? 1 : 2)
                .map(Spelling::didYouMean)
                .orElse("");
    }

    static String didYouMean(String name) {
        return " Did you mean " + name + "?";
    }

    static Optional<String> nearest(String written, Collection<String> names, int mostSlips) {
        String plain = plain(written);
        return names.stream()
                .filter(name -> Math.abs(plain(name).length() - plain.length()) <= mostSlips)
                .map(name -> Map.entry(name, slips(plain, plain(name))))
                .filter(name -> name.getValue() <= mostSlips)
                .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    /** A slip is a letter added, left out or changed, or two that have changed places. */
    private static int slips(String a, String b) {
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
