package pingpong.gateway.order;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A table as a spreadsheet saves it: commas, semicolons or tabs, and perhaps a title above the header. */
final class CsvRows implements ImportRows {
    private static final int MOST_TITLE_ROWS = 10;

    private final Iterator<CSVRecord> records;
    private final List<String> header;
    private final int headerRow;
    private long row;

    /** @param orderNoNames the header is the first row with one of these names, as {@link WrittenValue#name} spells them */
    CsvRows(BufferedReader text, Set<String> orderNoNames) throws IOException {
        String line = text.readLine();
        int number = 1;
        while (line != null
                && number <= MOST_TITLE_ROWS
                && Stream.of(line.split("[,;\t]")).map(WrittenValue::name).noneMatch(orderNoNames::contains)) {
            line = text.readLine();
            number++;
        }
        if (line == null || number > MOST_TITLE_ROWS) {
            throw Problem.invalid("None of the first rows is a header: one column must be named orderNo,"
                    + " or as PingPong names the order number, such as partner_order_id");
        }
        String names = line;
        String delimiter = Stream.of(",", ";", "\t")
                .max(Comparator.comparing(candidate -> names.split(candidate, -1).length))
                .orElseThrow();
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        header = List.of(names.split(delimiter, -1)).stream()
                .map(name -> name.replace("\"", ""))
                .toList();
        headerRow = number;
        row = number;
        records = format.parse(text).iterator();
    }

    @Override
    public long row() {
        return row;
    }

    @Override
    public @Nullable JsonNode next() throws IOException {
        try {
            while (hasNext()) {
                CSVRecord record = records.next();
                row = headerRow + record.getRecordNumber();
                if (!record.stream().allMatch(String::isBlank)) {
                    return object(record);
                }
            }
            return null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private boolean hasNext() {
        row++;
        return records.hasNext();
    }

    private JsonNode object(CSVRecord record) {
        ObjectNode object = Json.EXACT.createObjectNode();
        for (int column = 0; column < record.size(); column++) {
            // ="007" is how a spreadsheet is told to keep a number as text.
            String value = record.get(column).replaceFirst("^=\"(.*)\"$", "$1");
            if (value.isBlank()) {
                continue;
            }
            if (column >= header.size() || header.get(column).isBlank()) {
                throw Problem.invalid("Column " + (column + 1)
                        + " has a value but no name. If a value holds the delimiter, put it in quotes");
            }
            if (object.replace(header.get(column), Json.EXACT.stringNode(value)) != null) {
                throw Problem.invalid("Two columns are named " + header.get(column));
            }
        }
        return object;
    }
}
