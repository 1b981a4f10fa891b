package pingpong.gateway.catalog;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Text;
import tools.jackson.databind.JsonNode;

/** What counts as an order number, a field's value and a decimal, in notifications and registrations alike. */
public final class Values {
    public static final int LONGEST_KEY = 200;
    public static final int LONGEST_VALUE = 1000;

    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,2})?");

    private Values() {}

    /** Whether the text can stand in an index and a header. */
    public static boolean isKey(String text) {
        return !text.isBlank() && text.length() <= LONGEST_KEY && Text.isPrintable(text);
    }

    public static @Nullable BigDecimal decimal(String text) {
        return DECIMAL.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    /** The value as exact text, or null if it is absent, null or empty. */
    public static @Nullable String text(JsonNode node, String name) throws Unreadable {
        if (node.isMissingNode() || node.isNull()) {
            return null;
        }
        if (node.isContainer()) {
            throw new Unreadable(name + " is an object or a list, not a value");
        }
        String text = node.asString();
        if (node.isNumber()) {
            BigDecimal number = decimal(text);
            if (number == null) {
                throw new Unreadable(name + " is a number too long to be real");
            }
            text = number.toPlainString();
        }
        if (text.length() > LONGEST_VALUE) {
            throw new Unreadable(CatalogMessages.VALUE_TOO_LONG.with(name, LONGEST_VALUE));
        }
        return text.isEmpty() ? null : text;
    }

    /** The node at a path with dots between its levels; a number picks from a list. */
    public static JsonNode at(JsonNode root, String path) {
        return path.indexOf('.') < 0
                ? root.path(path)
                : root.at("/" + path.replace("~", "~0").replace("/", "~1").replace('.', '/'));
    }
}
