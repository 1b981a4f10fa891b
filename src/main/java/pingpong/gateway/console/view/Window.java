package pingpong.gateway.console.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The part of a list that is wanted: from {@code from} up to, but not including, {@code to}.
 *
 * @param withTotal whether the whole list is to be counted too
 */
public record Window(
        @Nullable Instant from,
        @Nullable Instant to,
        @Nullable Cursor after,
        int limit,
        boolean withTotal) {
    public Window(@Nullable Instant from, @Nullable Instant to, @Nullable Cursor after, int limit) {
        this(from, to, after, limit, false);
    }

    static Window latest(int limit) {
        return new Window(null, null, null, limit);
    }
}
