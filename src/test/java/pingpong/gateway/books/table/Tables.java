package pingpong.gateway.books.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static pingpong.gateway.testing.ShippedCatalog.EXCHANGE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pingpong.gateway.problem.Problem;

/** Reads a table of exchanges into lines: each row's place and its values or refusal, then what was left out. */
final class Tables {
    private Tables() {}

    static List<String> csv(String file, ColumnMapping mapping) throws IOException {
        return read(file.getBytes(UTF_8), new TableFormat.Csv(UTF_8), mapping);
    }

    static List<String> xlsx(byte[] file) throws IOException {
        return read(file, new TableFormat.Xlsx(), ColumnMapping.NONE);
    }

    private static List<String> read(byte[] file, TableFormat format, ColumnMapping mapping) throws IOException {
        List<String> lines = new ArrayList<>();
        try (TableReader table =
                new TableReader(new ByteArrayInputStream(file), format, new ColumnNames(List.of(EXCHANGE), mapping))) {
            for (String row = next(table); row != null; row = next(table)) {
                RowPlace place = table.place();
                lines.add((place.sheet() == null ? "" : place.sheet() + "!") + place.row() + " " + row);
            }
            table.ignored().forEach(what -> lines.add(what.toString()));
        }
        return lines;
    }

    private static String next(TableReader table) throws IOException {
        try {
            Map<String, String> values = table.next();
            return values == null ? null : values.toString();
        } catch (Problem e) {
            return e.getMessage();
        }
    }
}
