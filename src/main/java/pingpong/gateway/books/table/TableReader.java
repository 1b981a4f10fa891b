package pingpong.gateway.books.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;

/**
 * Reads a CSV or XLSX file row by row, in memory that does not grow with its length. It finds the headings below any
 * title, translates them and the statuses, and leaves out empty rows and totals. Values come as text, for
 * {@link WrittenValue} to read.
 */
public final class TableReader implements Closeable {
    private static final int MOST_IGNORED_LISTED = 1000;

    private final Set<Message> ignored = new LinkedHashSet<>();
    private final ColumnNames names;
    private final Sheets sheets;
    private HeadingRow headings;

    /**
     * Reads up to the headings. A Problem or an IOException says why the whole file is of no use. Closing the reader
     * removes its temporary files, and leaves the stream open.
     */
    public TableReader(InputStream file, TableFormat format, ColumnNames names) throws IOException {
        this.names = names;
        HeadingSearch search = new HeadingSearch(names);
        sheets = Sheets.open(file, format, search, this::ignore);
        try {
            List<String> first = sheets.nextSheet();
            if (first == null) {
                throw search.nothingFound();
            }
            headings = headingRow(first);
        } catch (IOException | RuntimeException e) {
            sheets.close();
            throw e;
        }
    }

    /**
     * The next row's values that are not empty, by {@link Column#field}; null at the end. After a Problem the next row
     * can still be read; after an IOException none can.
     */
    public @Nullable Map<String, String> next() throws IOException {
        return next(fault -> {
            throw fault;
        });
    }

    /** The same, but a cell that cannot be read is reported and left out. A column with no meaning is still a Problem. */
    public @Nullable Map<String, String> next(Consumer<Problem> faults) throws IOException {
        while (true) {
            List<SheetCell> row = sheets.nextRow();
            if (row == null) {
                List<String> next = sheets.nextSheet();
                if (next == null) {
                    return null;
                }
                headings = headingRow(next);
            } else if (holdsAnOrder(row)) {
                return headings.values(row, faults);
            }
        }
    }

    /** How {@link #ignored} names a row of totals. */
    public static Message totalsAt(RowPlace place) {
        return place.sheet() == null
                ? TableMessages.IGNORED_TOTALS.with(place.row())
                : TableMessages.IGNORED_TOTALS_OF_SHEET.with(place.row(), place.sheet());
    }

    /** Of the row last tried. */
    public RowPlace place() {
        return sheets.place();
    }

    /** Those of the sheet being read, as the file writes them. */
    public List<String> headings() {
        return headings.headings();
    }

    /** The first thousand columns, sheets and rows that have been left out, in words for the user. */
    public List<Message> ignored() {
        return List.copyOf(ignored);
    }

    @Override
    public void close() throws IOException {
        sheets.close();
    }

    private HeadingRow headingRow(List<String> written) {
        HeadingRow row = new HeadingRow(written, names);
        row.ignoredColumns().forEach(column -> ignore(TableMessages.IGNORED_COLUMN.with(column)));
        return row;
    }

    private boolean holdsAnOrder(List<SheetCell> row) {
        if (row.stream().allMatch(SheetCell::isEmpty) || headings.isRepeatedIn(row)) {
            return false;
        }
        if (headings.isTotals(row)) {
            ignore(totalsAt(place()));
            return false;
        }
        return true;
    }

    private void ignore(Message what) {
        if (ignored.size() < MOST_IGNORED_LISTED) {
            ignored.add(what);
        }
    }
}
