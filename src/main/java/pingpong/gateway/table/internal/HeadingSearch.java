package pingpong.gateway.table.internal;

import java.util.List;
import java.util.Objects;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;

/** Tells the row of headings from the titles above it, and says what was lacking if there is none. */
final class HeadingSearch {
    static final int ROWS_SEARCHED = 30;

    private final ColumnNames names;
    private final boolean mapped;
    private List<String> closest = List.of();
    private long closeness;

    HeadingSearch(ColumnNames names) {
        this(names, true);
    }

    private HeadingSearch(ColumnNames names, boolean mapped) {
        this.names = names;
        this.mapped = mapped;
    }

    /** Takes the row with the most known headings, or else with the most cells that have no digit. */
    static HeadingSearch beforeMapping(ColumnNames names) {
        return new HeadingSearch(names, false);
    }

    /** Higher for a likelier row; 0 unless it has an order number's heading and every mapped one. */
    long score(List<String> row) {
        List<String> filled = row.stream().filter(text -> !text.isBlank()).toList();
        List<Column> columns = filled.stream()
                .map(names::column)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        long score = ((long) columns.size() << 32) + filled.size();
        if (score > closeness) {
            closeness = score;
            closest = filled;
        }
        if (!mapped) {
            long words = filled.stream()
                    .filter(text -> text.chars().noneMatch(Character::isDigit))
                    .count();
            return filled.isEmpty() ? 0 : ((long) columns.size() << 32) + words + 1;
        }
        boolean hasOrderNo = columns.stream().anyMatch(column -> column.content() == Column.Content.ORDER_NO);
        return hasOrderNo && names.missingFrom(filled).isEmpty() ? columns.size() : 0;
    }

    Problem nothingFound() {
        if (closest.isEmpty()) {
            return Problem.invalid("None of the first rows is a header: they are empty");
        }
        List<String> missing = names.missingFrom(closest);
        return Problem.invalid("None of the first rows is a header: "
                + (missing.isEmpty()
                        ? "one column must be named orderNo, or as PingPong names the order number, such as"
                                + " partner_order_id, or be mapped with map=<heading>:orderNo"
                        : "map names " + Text.line(String.join(", ", missing), 200) + ", but no such heading is there")
                + ". The closest of the first " + ROWS_SEARCHED + " rows has: "
                + Text.line(String.join(", ", closest), 300));
    }
}
