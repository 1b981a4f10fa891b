package pingpong.gateway.console.view;

import static pingpong.gateway.database.Sql.instant;
import static pingpong.gateway.database.Sql.time;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One query for a list, newest first. Only the filters that are given enter its text, so that the planner can pick
 * the index that fits them. Callers' values are always parameters.
 */
final class Listing<T> {
    /** So that the cost of a total does not grow with history. */
    private static final int MOST_COUNTED = 10_000;

    private final JdbcClient sql;
    private final String select;
    private final String table;
    private final String timeColumn;
    private final RowMapper<T> mapper;
    private final List<String> conditions = new ArrayList<>(List.of("true"));
    private final List<Object> values = new ArrayList<>();
    private final Map<String, Object> alternatives = new LinkedHashMap<>();

    /** @param table the alias, in {@code select}, of the table that has an index on {@code timeColumn} and id */
    Listing(JdbcClient sql, String select, String table, String timeColumn, RowMapper<T> mapper) {
        this.sql = sql;
        this.select = select;
        this.table = table;
        this.timeColumn = timeColumn;
        this.mapper = mapper;
    }

    Listing<T> where(String condition) {
        conditions.add(condition);
        return this;
    }

    /** The value stands for the question mark. Without a value, the condition is left out. */
    Listing<T> where(String condition, @Nullable Object value) {
        if (value != null) {
            conditions.add(condition);
            values.add(value instanceof Instant at ? time(at) : value);
        }
        return this;
    }

    /** One of several conditions, of which a row must meet any. Unlike with OR, each follows its own index. */
    Listing<T> either(String condition, @Nullable Object value) {
        if (value != null) {
            alternatives.put(condition, value);
        }
        return this;
    }

    Page<T> page(Window window) {
        String at = table + "." + timeColumn;
        where(at + " >= ?", window.from()).where(at + " < ?", window.to());
        Page.Total total = window.withTotal() ? total() : null;
        Cursor after = window.after();
        if (after != null) {
            conditions.add("(%s, %s.id) < (?, ?)".formatted(at, table));
            values.addAll(List.of(time(after.at()), after.id()));
        }
        List<Map.Entry<Cursor, T>> rows = statement(
                        "%s", " ORDER BY %s DESC, %s.id DESC LIMIT %s".formatted(at, table, window.limit() + 1))
                .query((row, n) ->
                        Map.entry(new Cursor(instant(row, timeColumn), row.getLong("id")), mapper.mapRow(row, n)))
                .list();
        return new Page<>(
                rows.stream().limit(window.limit()).map(Map.Entry::getValue).toList(),
                rows.size() > window.limit()
                        ? rows.get(window.limit() - 1).getKey().toString()
                        : null,
                total);
    }

    private Page.Total total() {
        long count = statement("SELECT count(*) FROM (%s) counted", " LIMIT " + (MOST_COUNTED + 1))
                .query(Long.class)
                .single();
        return new Page.Total(Math.min(count, MOST_COUNTED), count <= MOST_COUNTED);
    }

    /** @param around has %s where the rows go */
    private JdbcClient.StatementSpec statement(String around, String ending) {
        String filtered = select + " WHERE " + String.join(" AND ", conditions);
        if (alternatives.isEmpty()) {
            return sql.sql(around.formatted(filtered + ending)).params(values);
        }
        List<Object> all = new ArrayList<>();
        StringJoiner union = new StringJoiner(") UNION (", "SELECT * FROM ((", ")) " + table + ending);
        alternatives.forEach((condition, value) -> {
            union.add(filtered + " AND " + condition + ending);
            all.addAll(values);
            all.add(value);
        });
        return sql.sql(around.formatted(union)).params(all);
    }

    Optional<T> first() {
        return page(Window.latest(1)).items().stream().findFirst();
    }
}
