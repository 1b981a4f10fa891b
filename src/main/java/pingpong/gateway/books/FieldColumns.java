package pingpong.gateway.books;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.TableWriter;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.problem.text.Json;

/** Two columns for each field of some kinds, so that the two values stand side by side. */
public final class FieldColumns {
    /** For each field, whether it is a decimal in every kind that has it. */
    private final Map<String, Boolean> decimals = new LinkedHashMap<>();

    public FieldColumns(List<Kind> kinds) {
        for (Kind kind : kinds) {
            kind.settings()
                    .fields()
                    .forEach((name, field) ->
                            decimals.merge(name, field.type() == Field.Type.DECIMAL, Boolean::logicalAnd));
        }
    }

    /** The given headings, and then the fields' under each of the two prefixes. */
    public List<String> headings(List<String> first, String left, String right) {
        List<String> headings = new ArrayList<>(first);
        decimals.keySet().forEach(name -> headings.addAll(List.of(left + name, right + name)));
        return headings;
    }

    public void write(TableWriter table, @Nullable Map<String, String> left, @Nullable Map<String, String> right) {
        decimals.forEach((name, decimal) -> {
            Consumer<@Nullable String> cell = decimal ? table::number : table::text;
            cell.accept(left == null ? null : left.get(name));
            cell.accept(right == null ? null : right.get(name));
        });
    }

    /** As JSON, the values that have no column because the catalogue has changed; null if there are none. */
    @Nullable
    String others(@Nullable Map<String, String> fields) {
        if (fields == null || decimals.keySet().containsAll(fields.keySet())) {
            return null;
        }
        Map<String, String> others = new LinkedHashMap<>(fields);
        others.keySet().removeAll(decimals.keySet());
        return Json.write(others);
    }
}
