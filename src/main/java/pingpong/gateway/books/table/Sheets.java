package pingpong.gateway.books.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;

/** The cells of a file, below each sheet's headings. A CSV file is one sheet with no name. */
interface Sheets extends Closeable {
    /** @param ignored is told of each sheet that is left out */
    static Sheets open(InputStream file, TableFormat format, HeadingSearch search, Consumer<Message> ignored)
            throws IOException {
        return format instanceof TableFormat.Csv csv
                ? new CsvSheet(file, csv.charset(), search)
                : XlsxSheets.open(file, search, ignored);
    }

    /** Moves to the next sheet that has headings, and returns them; null if there is none. */
    @Nullable
    List<String> nextSheet() throws IOException;

    /** Null at the end of the sheet. */
    @Nullable
    List<SheetCell> nextRow() throws IOException;

    /** Of the row last tried. */
    RowPlace place();
}
