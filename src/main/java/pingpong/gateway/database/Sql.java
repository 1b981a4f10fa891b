package pingpong.gateway.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.SqlArrayValue;

/** Values in the forms that the driver takes and gives. */
public final class Sql {
    private Sql() {}

    /** The database's time, for a decision that needs it as a value. It costs a round trip. */
    public static Instant now(JdbcClient sql) {
        return sql.sql("SELECT gateway.now() AS now")
                .query((row, n) -> instant(row, "now"))
                .single();
    }

    /** A condition: this stored time lies so far ahead that the database's clock must have been set back since. */
    public static String clockWentBackSince(String column) {
        return column + " > gateway.now() + interval '5 seconds'";
    }

    public static OffsetDateTime time(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : instant(row, column);
    }

    /** One column of many rows as an array, so that {@code unnest} or {@code ANY} takes them in one statement. */
    public static <T> SqlArrayValue column(String type, Collection<T> rows, Function<T, @Nullable Object> value) {
        // The driver sends a String[] as it is, and would quote and escape each element of an Object[].
        return type.equals("text")
                ? new SqlArrayValue(type, (Object[]) rows.stream()
                        .map(value)
                        .map(one -> Objects.toString(one, null))
                        .toArray(String[]::new))
                : new SqlArrayValue(type, rows.stream().map(value).toArray());
    }

    public static SqlArrayValue ids(Collection<Long> ids) {
        return new SqlArrayValue("bigint", ids.toArray());
    }
}
