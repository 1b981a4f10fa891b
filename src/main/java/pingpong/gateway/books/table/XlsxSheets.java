package pingpong.gateway.books.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** Every visible sheet of a workbook that has the headings, since a long export goes on in another sheet. */
final class XlsxSheets implements Sheets {
    private final WorkbookFile file;
    private final HeadingSearch search;
    private final Consumer<Message> ignored;
    private final XlsxCells cells = new XlsxCells();
    private @Nullable ReadableWorkbook workbook;
    private Iterator<Sheet> sheets = Collections.emptyIterator();
    private Stream<Row> open = Stream.empty();
    private Iterator<Row> rows = Collections.emptyIterator();
    private @Nullable String name;
    private long row;

    private XlsxSheets(HeadingSearch search, Consumer<Message> ignored) throws IOException {
        this.file = new WorkbookFile();
        this.search = search;
        this.ignored = ignored;
    }

    /** @param ignored is told of each sheet that is left out */
    static XlsxSheets open(InputStream upload, HeadingSearch search, Consumer<Message> ignored) throws IOException {
        XlsxSheets opened = new XlsxSheets(search, ignored);
        try {
            opened.load(upload);
            return opened;
        } catch (IOException | Problem e) {
            opened.close();
            throw e;
        } catch (RuntimeException e) {
            opened.close();
            throw unreadable(e);
        }
    }

    private void load(InputStream upload) throws IOException {
        file.receive(upload);
        workbook = new ReadableWorkbook(file.path().toFile(), new ReadingOptions(file.hasStyles(), true));
        sheets = workbook.getSheets().iterator();
    }

    @Override
    public @Nullable List<String> nextSheet() throws IOException {
        while (sheets.hasNext()) {
            Sheet sheet = sheets.next();
            name = Text.line(String.valueOf(sheet.getName()), 60);
            if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
                ignored.accept(TableMessages.IGNORED_HIDDEN_SHEET.with(name));
                continue;
            }
            List<String> headings = moveToHeadings(sheet);
            if (headings != null) {
                return headings;
            }
        }
        return null;
    }

    @Override
    public @Nullable List<SheetCell> nextRow() throws IOException {
        row++;
        try {
            if (!rows.hasNext()) {
                return null;
            }
            Row next = rows.next();
            // Rows that state no number are counted from 0.
            row = Math.max(row, next.getRowNum());
            requireShort(next);
            return next.stream().map(cells::read).toList();
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    public RowPlace place() {
        return new RowPlace(name, row);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(open::close, workbook, file);
    }

    private @Nullable List<String> moveToHeadings(Sheet sheet) throws IOException {
        List<String> headings = null;
        long headingRow = 0;
        long best = 0;
        boolean filled = false;
        begin(sheet);
        for (int i = 0; i < HeadingSearch.ROWS_SEARCHED; i++) {
            List<SheetCell> candidate = nextRow();
            if (candidate == null) {
                break;
            }
            filled |= !candidate.stream().allMatch(SheetCell::isEmpty);
            List<String> words = candidate.stream().map(SheetCell::text).toList();
            long score = search.score(words);
            if (score > best) {
                best = score;
                headings = words;
                headingRow = row;
            }
        }
        if (headings == null && filled) {
            ignored.accept(TableMessages.IGNORED_SHEET_WITHOUT_HEADINGS.with(name));
        }
        begin(sheet);
        while (row < headingRow) {
            nextRow();
        }
        return headings;
    }

    private void begin(Sheet sheet) throws IOException {
        open.close();
        row = 0;
        try {
            open = sheet.openStream();
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
        rows = open.iterator();
    }

    /** A row that is small in the file can refer to one long shared text in every cell. */
    private static void requireShort(Row row) {
        long characters = row.stream()
                .mapToLong(cell -> cell != null && cell.getValue() instanceof String text ? text.length() : 0)
                .sum();
        if (characters > RowLimit.MOST_CHARACTERS) {
            throw ExceptionMessages.create(ExcelReaderException::new, TableMessages.ROW_TEXT_TOO_LONG.with());
        }
    }

    /** fastexcel answers a malformed workbook with whatever exception it runs into. */
    private static IOException unreadable(RuntimeException e) {
        return ExceptionMessages.create(
                text -> new IOException(text, e), TableMessages.WORKBOOK_UNREADABLE.with(Text.cause(e)));
    }
}
