package pingpong.gateway.books;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;

/** Part of a list. {@code next} is the cursor for the rest, or null if there is none. */
public record Slice<T>(List<T> items, @Nullable String next) {
    /** @param rows one more than {@code limit}, if there are that many, each under its cursor */
    static <T> Slice<T> of(List<Map.Entry<String, T>> rows, int limit) {
        return new Slice<>(
                rows.stream().limit(limit).map(Map.Entry::getValue).toList(),
                rows.size() > limit ? rows.get(limit - 1).getKey() : null);
    }

    /** The numbers of a cursor, which dots divide. */
    static long[] numbers(String cursor, int count) {
        if (!cursor.matches("\\d{1,17}(\\.\\d{1,17}){" + (count - 1) + "}")) {
            throw Problem.malformed("cursor must be the value of next from the page before");
        }
        return Stream.of(cursor.split("\\.")).mapToLong(Long::parseLong).toArray();
    }
}
