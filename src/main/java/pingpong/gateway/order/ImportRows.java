package pingpong.gateway.order;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A file's rows, one at a time. */
interface ImportRows {
    /** Null at the end. After a Problem the next row can still be read; after an IOException none can. */
    @Nullable
    JsonNode next() throws IOException;

    /** The number of the row last tried, as an editor or a spreadsheet shows it. */
    long row();
}
