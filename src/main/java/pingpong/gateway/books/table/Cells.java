package pingpong.gateway.books.table;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A leading apostrophe keeps a spreadsheet from running a cell as a formula, or from rounding it as a number. */
final class Cells {
    private static final Pattern SAFE_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,10})(\\.\\d+)?");

    /** The significant digits that a spreadsheet keeps of a number. */
    static final int DIGITS_KEPT = 15;

    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n']|[\\s\\p{Z}]*[=+\\-@＝＋－＠]");
    private static final Pattern NUMBER = Pattern.compile("[\\d.,\\s]+([eE][+-]?\\d+)?");

    private Cells() {}

    static String of(@Nullable String text) {
        if (text == null) {
            return "";
        }
        if (text.length() <= DIGITS_KEPT && SAFE_NUMBER.matcher(text).matches()) {
            return text;
        }
        return FORMULA.matcher(text).lookingAt() || NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
