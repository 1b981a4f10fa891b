package pingpong.gateway.books.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.ExceptionMessages;

/** A table saved as text. Its delimiter is the one that makes headings of one of the first lines. */
final class CsvSheet implements Sheets {
    private static final int CHARACTERS_SEARCHED = 1 << 16;
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final List<CSVFormat> FORMATS = ",;\t|"
            .chars()
            .mapToObj(delimiter -> CSVFormat.EXCEL
                    .builder()
                    .setDelimiter((char) delimiter)
                    .setLenientEof(false)
                    .setIgnoreSurroundingSpaces(true)
                    .get())
            .toList();

    private final RowLimit limit;
    private final BufferedReader text;
    private final HeadingSearch search;
    private Iterator<CSVRecord> records = Collections.emptyIterator();
    private boolean begun;
    private long row;

    private record Start(int offset, int line, CSVFormat format, long score) {}

    CsvSheet(InputStream file, Charset charset, HeadingSearch search) {
        this.limit = new RowLimit(file, charset);
        this.text = new BufferedReader(limit);
        this.search = search;
    }

    @Override
    public @Nullable List<String> nextSheet() throws IOException {
        Start start = begun ? null : findHeadings(peek());
        begun = true;
        if (start == null) {
            return null;
        }
        text.skip(start.offset);
        records = start.format.parse(text).iterator();
        row = start.line - 1L;
        List<SheetCell> headings = nextRow();
        return headings == null ? null : headings.stream().map(SheetCell::text).toList();
    }

    @Override
    public @Nullable List<SheetCell> nextRow() throws IOException {
        row++;
        limit.rowEnded();
        try {
            return records.hasNext() ? cells(records.next()) : null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public RowPlace place() {
        return new RowPlace(null, row);
    }

    /** The stream is the caller's. */
    @Override
    public void close() {}

    private static List<SheetCell> cells(CSVRecord record) throws IOException {
        if (record.size() > RowLimit.MOST_CELLS) {
            throw ExceptionMessages.create(IOException::new, TableMessages.ROW_TOO_WIDE.with(RowLimit.MOST_CELLS));
        }
        return record.stream()
                .map(value -> new SheetCell(value, SheetCell.Stored.UNTYPED))
                .toList();
    }

    private String peek() throws IOException {
        CharBuffer top = CharBuffer.allocate(CHARACTERS_SEARCHED);
        text.mark(CHARACTERS_SEARCHED + 1);
        int count = 0;
        while (count >= 0 && top.hasRemaining()) {
            count = text.read(top);
        }
        text.reset();
        return top.flip().toString();
    }

    /** Each line is tried by itself, since a title need not be CSV. */
    private @Nullable Start findHeadings(String top) throws IOException {
        Start best = null;
        Matcher lineEnd = LINE_END.matcher(top);
        int offset = top.startsWith("\uFEFF") ? 1 : 0;
        for (int line = 1; line <= HeadingSearch.ROWS_SEARCHED && offset < top.length(); line++) {
            for (CSVFormat format : FORMATS) {
                long score = search.score(firstRecord(top.substring(offset), format));
                if (score > (best == null ? 0 : best.score)) {
                    best = new Start(offset, line, format, score);
                }
            }
            offset = lineEnd.find() ? lineEnd.end() : top.length();
        }
        return best;
    }

    private static List<String> firstRecord(String text, CSVFormat format) throws IOException {
        try {
            return format.parse(new StringReader(text)).stream()
                    .findFirst()
                    .map(CSVRecord::toList)
                    .orElse(List.of());
        } catch (UncheckedIOException quoteLeftOpen) {
            return List.of();
        }
    }
}
