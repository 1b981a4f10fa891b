package pingpong.gateway.console.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the cursor for the rest, or null if there is none. */
public record Page<T>(List<T> items, @Nullable String next) {
    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }
}
