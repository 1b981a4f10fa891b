package pingpong.gateway.books.imports;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.RowPlace;
import pingpong.gateway.problem.text.Message;
import tools.jackson.databind.JsonNode;

/** A file's rows, one at a time. */
interface ImportRows extends Closeable {
    /** Null at the end. After a Problem the next row can still be read; after an IOException none can. */
    @Nullable
    JsonNode next() throws IOException;

    /** Of the row last tried. */
    RowPlace place();

    /** What has been left out, in words for the user. */
    List<Message> ignored();
}
