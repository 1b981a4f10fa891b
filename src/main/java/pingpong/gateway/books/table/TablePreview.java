package pingpong.gateway.books.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.problem.text.Text;

/**
 * The columns of a file, for a person who is about to map them.
 *
 * @param sheet the one that looks most like a table of orders; null outside a workbook
 * @param row of the headings
 * @param fields what a column can be mapped to
 * @param statuses what a status can be mapped to
 */
public record TablePreview(
        @Nullable String sheet, long row, List<Sample> columns, List<String> fields, List<String> statuses) {
    private static final int ROWS_READ = 1000;
    private static final int VALUES_SHOWN = 12;
    private static final int MOST_COLUMNS = 500;

    /**
     * @param field what the heading means with no mapping; null if nothing
     * @param values the first different ones
     */
    public record Sample(String heading, @Nullable String field, List<String> values) {}

    public static TablePreview of(InputStream file, TableFormat format, Collection<Kind> kinds) throws IOException {
        ColumnNames names = new ColumnNames(kinds, ColumnMapping.NONE);
        HeadingSearch search = HeadingSearch.beforeMapping(names);
        TablePreview best = null;
        long bestScore = 0;
        try (Sheets sheets = Sheets.open(file, format, search, ignored -> {})) {
            for (List<String> headings = sheets.nextSheet(); headings != null; headings = sheets.nextSheet()) {
                long score = search.score(headings);
                if (score > bestScore) {
                    bestScore = score;
                    RowPlace place = sheets.place();
                    best = new TablePreview(
                            place.sheet(),
                            place.row(),
                            samples(sheets, headings, names),
                            names.targets(),
                            names.statuses());
                }
            }
        }
        if (best == null) {
            throw search.nothingFound();
        }
        return best;
    }

    private static List<Sample> samples(Sheets sheets, List<String> headings, ColumnNames names) {
        List<Sample> columns = headings.stream()
                .limit(MOST_COLUMNS)
                .map(heading -> new Sample(heading, names.target(heading), new ArrayList<>()))
                .toList();
        HeadingRow headingRow = new HeadingRow(headings, names);
        for (int n = 0; n < ROWS_READ; n++) {
            List<SheetCell> row = nextIfWhole(sheets);
            if (row == null) {
                break;
            }
            if (row.stream().allMatch(SheetCell::isEmpty) || headingRow.isTotals(row)) {
                continue;
            }
            for (int i = 0; i < Math.min(row.size(), columns.size()); i++) {
                List<String> values = columns.get(i).values;
                String value = Text.line(row.get(i).text(), 60);
                if (!value.isEmpty() && values.size() < VALUES_SHOWN && !values.contains(value)) {
                    values.add(value);
                }
            }
        }
        return columns.stream().filter(column -> !column.heading.isEmpty()).toList();
    }

    /** The caller may have sent only the beginning of the file. Reading all of it reports a damaged row. */
    private static @Nullable List<SheetCell> nextIfWhole(Sheets sheets) {
        try {
            return sheets.nextRow();
        } catch (IOException cutShort) {
            return null;
        }
    }
}
