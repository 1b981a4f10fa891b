package pingpong.gateway.console.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next the cursor for the rest, or null if there is none
 * @param total of the whole list, if it was asked for
 */
public record Page<T>(
        List<T> items,
        @Nullable String next,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Total total) {
    /** @param exact false if there are more than {@code count} */
    public record Total(long count, boolean exact) {}

    public Page(List<T> items, @Nullable String next) {
        this(items, next, null);
    }

    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }
}
