package pingpong.gateway.books.table;

import static java.util.Objects.requireNonNullElse;
import static pingpong.gateway.books.table.Cells.DIGITS_KEPT;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.SheetCell.Stored;

/** Writes a workbook's cells as text. A workbook stores a date as a number, and a number as a binary fraction. */
final class XlsxCells {
    private static final int DECIMALS_OF_MONEY = 4;
    private static final int DAYS_UNTIL_YEAR_10000 = 2_958_466;

    /** The formats that are known by number alone. Those from 27 to 36 and from 50 to 58 are East Asian. */
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]*+\\]|[\\\\_*].");
    private static final Pattern DATE_LETTER = Pattern.compile("(?i)[ymdh]");

    private final Map<Integer, Boolean> dateFormats = new HashMap<>();

    SheetCell read(@Nullable Cell cell) {
        if (cell == null) {
            return SheetCell.EMPTY;
        }
        if (cell.getValue() instanceof BigDecimal number) {
            return number(cell, number);
        }
        if (cell.getType() == CellType.FORMULA && cell.getValue() == null && isUncalculated(cell)) {
            return new SheetCell("=" + cell.getFormula(), Stored.NOT_CALCULATED);
        }
        return new SheetCell(
                cell.getValue() == null ? requireNonNullElse(cell.getRawValue(), "") : cell.getText(), Stored.TEXT);
    }

    /** An empty result is a result: it is what =IF(A1="","",A1) gives. */
    private static boolean isUncalculated(Cell cell) {
        return cell.getFormula() != null
                && (cell.getRawValue() == null || !cell.getFormula().contains("\"\""));
    }

    private SheetCell number(Cell cell, BigDecimal stored) {
        long wholeDigits = (long) stored.precision() - stored.scale();
        if (stored.signum() != 0 && (wholeDigits > DIGITS_KEPT || wholeDigits < -DIGITS_KEPT)) {
            // Digits may be lost. In this form it is refused as an id and as an amount.
            return new SheetCell(String.format(Locale.ROOT, "%.5E", stored.doubleValue()), Stored.NUMBER);
        }
        if (isDate(cell) && stored.signum() >= 0 && stored.intValue() < DAYS_UNTIL_YEAR_10000) {
            LocalDateTime time = cell.asDate();
            return new SheetCell(
                    time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            ? time.toLocalDate().toString()
                            : time.toString(),
                    Stored.DATE);
        }
        String text = withoutBinaryNoise(stored).stripTrailingZeros().toPlainString();
        String format = requireNonNullElse(cell.getDataFormatString(), "");
        boolean padded = format.matches("0{2,40}") && text.matches("\\d+");
        return new SheetCell(
                padded ? "0".repeat(Math.max(0, format.length() - text.length())) + text : text, Stored.NUMBER);
    }

    /** 599.79999999999995 is 599.8. An amount so large that rounding would change its cents stays as it is. */
    private static BigDecimal withoutBinaryNoise(BigDecimal stored) {
        BigDecimal shown = stored.round(new MathContext(DIGITS_KEPT));
        return shown.scale() >= DECIMALS_OF_MONEY ? shown : BigDecimal.valueOf(stored.doubleValue());
    }

    private boolean isDate(Cell cell) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        return id != null
                && dateFormats.computeIfAbsent(
                        id,
                        unused -> format == null
                                ? BUILT_IN_DATE.matcher(id.toString()).matches()
                                : DATE_LETTER
                                        .matcher(LITERALS.matcher(format).replaceAll(""))
                                        .find());
    }
}
