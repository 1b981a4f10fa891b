package pingpong.gateway.books.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes CSV that a spreadsheet opens without changing a value. Times carry their offset. */
public final class CsvWriter implements TableWriter {
    private static final CSVFormat QUOTED =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

    private final Writer out;
    private final ZoneId zone;
    private final List<String> row = new ArrayList<>();

    public CsvWriter(Writer out, List<String> headings, ZoneId zone) throws IOException {
        this.out = out;
        this.zone = zone;
        // Without the byte order mark, Excel reads Chinese text in the system's code page.
        out.write('\uFEFF');
        CSVFormat.RFC4180.printRecord(out, headings.toArray());
    }

    @Override
    public void text(@Nullable String text) {
        row.add(Cells.of(text));
    }

    @Override
    public void number(@Nullable String decimal) {
        text(decimal);
    }

    @Override
    public void time(@Nullable Instant time) {
        row.add(time == null ? "" : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atZone(zone)));
    }

    @Override
    public void endRow() {
        // One write for the row: the format appends in small pieces, and a Writer locks for each.
        StringBuilder line = new StringBuilder();
        try {
            QUOTED.printRecord(line, row.toArray());
            out.append(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        row.clear();
    }

    @Override
    public void finish() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
