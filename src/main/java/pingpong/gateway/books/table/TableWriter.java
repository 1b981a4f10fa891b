package pingpong.gateway.books.table;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Writes a table cell by cell, in memory that does not grow with its length. No cell becomes a formula. */
public interface TableWriter {
    void text(@Nullable String text);

    /** A number where a spreadsheet keeps it exactly, and otherwise text. */
    void number(@Nullable String decimal);

    void time(@Nullable Instant time);

    void endRow();

    /** Until this has returned, the file is not whole. It leaves the stream open. */
    void finish();
}
