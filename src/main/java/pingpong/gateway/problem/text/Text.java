package pingpong.gateway.problem.text;

import java.util.regex.Pattern;
import org.springframework.core.NestedExceptionUtils;

/** Makes text from elsewhere fit for one log line or one text column. */
public final class Text {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Text() {}

    public static boolean isPrintable(String text) {
        return !UNPRINTABLE.matcher(text).find();
    }

    /** At most {@code limit} characters and an ellipsis, with a space for each control character. */
    public static String line(String text, int limit) {
        String cut = text.length() > limit ? text.substring(0, limit) + "…" : text;
        return UNPRINTABLE.matcher(cut).replaceAll(" ");
    }

    /** What went wrong at bottom, on one line, with only the host of any address in it. */
    public static String cause(Throwable failure) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        String name = root.getClass().getSimpleName();
        String message = root.getMessage();
        return message == null ? name : name + ": " + masked(message);
    }

    static String masked(String error) {
        return line(AddressMask.apply(line(error, 4000)), 500);
    }
}
