package pingpong.gateway.books.table;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pingpong.gateway.books.table.Column.Content;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.FullWidth;
import pingpong.gateway.problem.text.Text;

/** One sheet's headings, by which the rows below them are read. */
final class HeadingRow {
    private static final Pattern TOTALS =
            Pattern.compile("(?is)(grand |sub-? ?)?(totals?|sum) ?([:(].*)?|(合|总|總|小|共) ?[计計].*|汇总.*");

    private final List<String> headings;
    private final ColumnNames names;
    private final Map<Integer, ColumnReader> readers = new HashMap<>();
    private final boolean[] ignored;

    HeadingRow(List<String> row, ColumnNames names) {
        int width = row.size();
        while (width > 0 && row.get(width - 1).isEmpty()) {
            width--;
        }
        this.headings = row.subList(0, width);
        this.names = names;
        this.ignored = new boolean[width];
        for (int i = 0; i < width; i++) {
            Column column = names.column(headings.get(i));
            ignored[i] = names.isIgnored(headings.get(i));
            if (column != null) {
                readers.put(i, new ColumnReader(headings.get(i), column));
            }
        }
    }

    List<String> headings() {
        return headings;
    }

    List<String> ignoredColumns() {
        return IntStream.range(0, headings.size())
                .filter(i -> ignored[i])
                .mapToObj(i -> headings.get(i).isEmpty() ? String.valueOf(i + 1) : Text.line(headings.get(i), 60))
                .toList();
    }

    /** As where several exports were joined into one file. */
    boolean isRepeatedIn(List<SheetCell> row) {
        return row.size() >= headings.size()
                && readers.keySet().stream()
                        .allMatch(i -> row.get(i).text().replace("\uFEFF", "").equals(headings.get(i)));
    }

    /** It begins with a word such as Total, and has no order number but that word. */
    boolean isTotals(List<SheetCell> row) {
        int label = IntStream.range(0, row.size())
                .filter(i -> !row.get(i).isEmpty())
                .findFirst()
                .orElseThrow();
        return TOTALS.matcher(FullWidth.toAscii(row.get(label).text())).matches()
                && IntStream.range(label + 1, row.size())
                        .filter(i -> !row.get(i).isEmpty())
                        .mapToObj(readers::get)
                        .noneMatch(reader -> reader != null && reader.column().content() == Content.ORDER_NO);
    }

    Map<String, String> values(List<SheetCell> row, Consumer<Problem> faults) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < row.size(); i++) {
            if (!row.get(i).isEmpty() && (i >= ignored.length || !ignored[i])) {
                ColumnReader reader = reader(i);
                try {
                    put(values, reader, row.get(i));
                } catch (Problem fault) {
                    faults.accept(fault);
                }
            }
        }
        return values;
    }

    private void put(Map<String, String> values, ColumnReader reader, SheetCell cell) {
        Column column = reader.column();
        String written = reader.read(cell);
        String value = column.content() == Content.STATUS ? names.status(written) : written;
        String other = value.isEmpty() ? null : values.put(column.field(), value);
        if (other != null && !other.equals(value)) {
            throw Problem.invalid(
                    TableMessages.TWO_COLUMNS_DIFFER.with(column.field(), Text.line(other, 60), Text.line(value, 60)));
        }
    }

    private ColumnReader reader(int index) {
        ColumnReader reader = readers.get(index);
        if (reader != null) {
            return reader;
        }
        throw index < headings.size() && !headings.get(index).isEmpty()
                ? names.unknown(headings.get(index))
                : Problem.invalid(TableMessages.COLUMN_WITHOUT_NAME.with(index + 1));
    }
}
