package pingpong.gateway.books.table;

import java.nio.charset.Charset;

public sealed interface TableFormat {
    record Csv(Charset charset) implements TableFormat {}

    record Xlsx() implements TableFormat {}
}
