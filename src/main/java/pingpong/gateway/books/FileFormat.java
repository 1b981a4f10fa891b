package pingpong.gateway.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.List;
import pingpong.gateway.books.table.CsvWriter;
import pingpong.gateway.books.table.TableWriter;
import pingpong.gateway.books.table.XlsxWriter;

/** The forms in which a table is exported. */
public enum FileFormat {
    CSV,
    XLSX;

    TableWriter open(OutputStream out, String name, List<String> headings, ZoneId zone) {
        try {
            return this == CSV
                    ? new CsvWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), headings, zone)
                    : new XlsxWriter(out, name, headings, zone);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
