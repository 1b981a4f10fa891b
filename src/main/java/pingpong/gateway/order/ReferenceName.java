package pingpong.gateway.order;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a row or a heading names one of the team's own references: references.shop. */
public final class ReferenceName {
    public static final String MEMBER = "references";

    private static final Pattern PREFIXED = Pattern.compile("(?is)references?\\.(.+)");

    private ReferenceName() {}

    /** Null if the heading names no reference. */
    public static @Nullable String in(String heading) {
        Matcher prefixed = PREFIXED.matcher(WrittenValue.trimmed(heading));
        return prefixed.matches() ? WrittenValue.trimmed(prefixed.group(1)) : null;
    }
}
