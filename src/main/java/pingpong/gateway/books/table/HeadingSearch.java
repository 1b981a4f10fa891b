package pingpong.gateway.books.table;

import java.util.List;
import java.util.Objects;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;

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
            return Problem.invalid(TableMessages.FIRST_ROWS_EMPTY.with());
        }
        List<String> missing = names.missingFrom(closest);
        return Problem.invalid(TableMessages.NO_HEADER.with(
                missing.isEmpty()
                        ? TableMessages.NO_ORDER_NO_COLUMN.with()
                        : TableMessages.MAPPED_HEADING_MISSING.with(Text.line(String.join(", ", missing), 200)),
                ROWS_SEARCHED,
                Text.line(String.join(", ", closest), 300)));
    }
}
