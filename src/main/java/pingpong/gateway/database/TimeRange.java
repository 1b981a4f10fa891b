package pingpong.gateway.database;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** From {@code from} up to, but not including, {@code to}. Null is no bound. */
public record TimeRange(@Nullable Instant from, @Nullable Instant to) {
    private static final Instant END = Instant.parse("9999-01-01T00:00:00Z");

    /** The values of a statement's {@code :from} and {@code :to}. */
    public Map<String, Object> bounds() {
        return Map.of(
                "from", Sql.time(requireNonNullElse(from, Instant.EPOCH)), "to", Sql.time(requireNonNullElse(to, END)));
    }
}
