package pingpong.gateway.books.table;

import static pingpong.gateway.books.table.Cells.DIGITS_KEPT;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Values;

/** Writes a workbook. When a sheet is full, it goes on in another with the same headings. */
public final class XlsxWriter implements TableWriter {
    private static final int MOST_DECIMALS = 20;
    private static final int ROWS_IN_MEMORY = 500;
    private static final double SECONDS_A_DAY = 86_400;
    private static final int DAYS_BEFORE_1970 = 25_569;

    /** What XML cannot hold or would trim, and text that looks like the escape for those. */
    private static final Pattern TO_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF\\p{Cs}]|^\\s|\\s\\z|_(?=x\\p{XDigit}{4}_)");

    private final Workbook workbook;
    private final String name;
    private final List<String> headings;
    private final ZoneId zone;
    private final int rowsInASheet;
    private Worksheet sheet;
    private int sheets;
    private int row;
    private int column;

    public XlsxWriter(OutputStream out, String name, List<String> headings, ZoneId zone) {
        this(out, name, headings, zone, Worksheet.MAX_ROWS);
    }

    XlsxWriter(OutputStream out, String name, List<String> headings, ZoneId zone, int rowsInASheet) {
        this.workbook = new Workbook(out, "pingpong-gateway", null);
        this.name = name;
        this.headings = headings;
        this.zone = zone;
        this.rowsInASheet = rowsInASheet;
        workbook.setCompressionLevel(1);
        sheet = workbook.newWorksheet(name);
        beginSheet();
    }

    @Override
    public void text(@Nullable String text) {
        makeRoom();
        if (text != null && !text.isEmpty()) {
            // A shared string would stay in memory until the end.
            sheet.inlineString(
                    row,
                    column,
                    TO_ESCAPE
                            .matcher(text)
                            .replaceAll(found ->
                                    "_x%04X_".formatted((int) found.group().charAt(0))));
        }
        column++;
    }

    @Override
    public void number(@Nullable String decimal) {
        BigDecimal number = decimal == null ? null : Values.decimal(decimal);
        if (number == null || !isKeptExactly(number)) {
            text(decimal);
        } else {
            put(number, number.scale() > 0 ? "0." + "0".repeat(number.scale()) : "0");
        }
    }

    /** In whole seconds, since a spreadsheet would show 23:59:59.7 as the next day. */
    @Override
    public void time(@Nullable Instant time) {
        if (time == null) {
            text(null);
        } else {
            long seconds =
                    time.getEpochSecond() + zone.getRules().getOffset(time).getTotalSeconds();
            put(DAYS_BEFORE_1970 + seconds / SECONDS_A_DAY, "yyyy-mm-dd hh:mm:ss");
        }
    }

    @Override
    public void endRow() {
        row++;
        column = 0;
        if (row % ROWS_IN_MEMORY == 0) {
            try {
                sheet.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void finish() {
        try {
            workbook.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isKeptExactly(BigDecimal number) {
        return number.stripTrailingZeros().precision() <= DIGITS_KEPT
                && number.precision() - number.scale() <= DIGITS_KEPT
                && number.scale() <= MOST_DECIMALS;
    }

    private void put(Number value, String format) {
        makeRoom();
        sheet.value(row, column, value);
        sheet.style(row, column++).format(format).set();
    }

    private void makeRoom() {
        if (row == rowsInASheet) {
            try {
                sheet.finish();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            sheet = workbook.newWorksheet(name + " " + (sheets + 1));
            beginSheet();
        }
    }

    private void beginSheet() {
        sheets++;
        sheet.freezePane(0, 1);
        for (int i = 0; i < headings.size(); i++) {
            sheet.width(i, Math.max(20, headings.get(i).length() + 2));
            sheet.inlineString(0, i, headings.get(i));
            sheet.style(0, i).bold().set();
        }
        row = 1;
    }
}
