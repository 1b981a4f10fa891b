package pingpong.gateway.books.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** POI reads the files, and shares no code with their writer. */
class XlsxWriterTest {
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(ints = {0, 699, 700, 1398, 1500})
    void aFullSheetGoesOnInAnotherWithTheSameHeadings(int rows) throws IOException {
        TableWriter table = new XlsxWriter(file, "Results", List.of("id", "amount"), ZoneOffset.UTC, 700);
        for (int i = 0; i < rows; i++) {
            table.text("P" + i);
            table.number(i + ".10");
            table.endRow();
        }
        table.finish();

        List<String> read = new ArrayList<>();
        try (XSSFWorkbook workbook = written()) {
            assertThat(workbook.getNumberOfSheets()).isEqualTo(Math.max(1, (rows + 698) / 699));
            DataFormatter shown = new DataFormatter(Locale.ROOT);
            for (Sheet sheet : workbook) {
                assertThat(sheet.getRow(0).getCell(1).getStringCellValue()).isEqualTo("amount");
                for (Row row : sheet) {
                    if (row.getRowNum() > 0) {
                        read.add(row.getCell(0) + " " + shown.formatCellValue(row.getCell(1)));
                    }
                }
            }
        }
        assertThat(read)
                .isEqualTo(IntStream.range(0, rows)
                        .mapToObj(i -> "P" + i + " " + i + ".10")
                        .toList());
    }

    @Test
    void anyTextComesBackAsItWas() throws IOException {
        List<String> texts =
                List.of("=1+1", " padded ", "a\u0000b\u001b", "_x0041_", "<&\"'>", "two\r\nlines", "金额 😀", "$1\\");
        TableWriter table = new XlsxWriter(file, "Results", List.of("text"), ZoneOffset.UTC);
        texts.forEach(table::text);
        table.endRow();
        table.finish();

        List<String> read = new ArrayList<>();
        try (XSSFWorkbook workbook = written()) {
            workbook.getSheetAt(0).getRow(1).forEach(cell -> read.add(cell.getStringCellValue()));
        }
        assertThat(read).isEqualTo(texts);
    }

    private XSSFWorkbook written() throws IOException {
        return new XSSFWorkbook(new ByteArrayInputStream(file.toByteArray()));
    }
}
