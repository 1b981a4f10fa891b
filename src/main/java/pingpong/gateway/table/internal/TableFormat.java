package pingpong.gateway.table.internal;

import java.nio.charset.Charset;

public sealed interface TableFormat {
    record Csv(Charset charset) implements TableFormat {}

    record Xlsx() implements TableFormat {}
}
