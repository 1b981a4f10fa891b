package pingpong.gateway.books.table;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pingpong.gateway.books.table.Column.Content;
import pingpong.gateway.books.table.SheetCell.Stored;
import pingpong.gateway.order.WrittenValue;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.MessageCode;
import pingpong.gateway.problem.text.Text;

/** Reads the cells of one column: takes off what guards a value from a spreadsheet, and refuses what one has spoilt. */
final class ColumnReader {
    /** ="007", '007', and '007 or `007. The apostrophe of a name such as 't Hooft is no guard. */
    private static final Pattern GUARDED =
            Pattern.compile("(?s)=\"(.*)\"|'(\\w+)'|['‘’`]((?=[\\s\\p{Z}]*+(?:$|['=+\\-@＝＋－＠.,])|\\D*+\\d).*)");

    private static final Pattern ERROR = Pattern.compile("#{3,}|#N/A|#NAME\\?|#(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!");
    private static final Pattern FORMATTED_NUMBER = Pattern.compile("\\d{1,3}(,\\d{3}){1,9}(\\.0+)?|\\d{4,}[.,]0{1,2}");
    private static final Pattern LONG_NUMBER = Pattern.compile("[1-9]\\d{14}(\\d{3,})");

    private final String heading;
    private final Column column;
    private boolean keepsLongNumbers;

    ColumnReader(String heading, Column column) {
        this.heading = Text.line(heading, 60);
        this.column = column;
    }

    Column column() {
        return column;
    }

    String read(SheetCell cell) {
        String text = cell.text();
        if (cell.stored() == Stored.NOT_CALCULATED) {
            throw refuse(text, TableMessages.CELL_NOT_CALCULATED);
        }
        if (ERROR.matcher(text).matches()) {
            throw refuse(text, TableMessages.CELL_SHOWS_ERROR);
        }
        if (cell.stored() == Stored.DATE && column.content() != Content.TIME) {
            throw refuse(text, TableMessages.CELL_STORED_AS_DATE);
        }
        Matcher guarded = GUARDED.matcher(text);
        if (guarded.matches()) {
            return WrittenValue.trimmed(guarded.replaceFirst("$1$2$3"));
        }
        if (column.content() == Content.NUMBER || cell.stored() == Stored.NUMBER) {
            WrittenValue.requireAllDigits(heading, text);
        } else if (cell.stored() == Stored.UNTYPED && column.content() != Content.TIME) {
            requireWholeId(text);
        }
        return text;
    }

    private void requireWholeId(String text) {
        if (column.content() == Content.ORDER_NO
                && FORMATTED_NUMBER.matcher(text).matches()) {
            throw spoilt(text, TableMessages.SPOILT_AS_AMOUNT.with());
        }
        // A spreadsheet keeps 15 digits. A true id can end in zeros too, so one that does not clears the column.
        Matcher number = LONG_NUMBER.matcher(text);
        if (number.matches()) {
            keepsLongNumbers |= !number.group(1).matches("0+");
            if (!keepsLongNumbers) {
                throw spoilt(text, TableMessages.SPOILT_BY_ZEROS.with());
            }
        }
    }

    private Problem spoilt(String text, Message how) {
        return Problem.invalid(TableMessages.CELL_SPOILT.with(heading, Text.line(text, 60), how));
    }

    private Problem refuse(String text, MessageCode why) {
        return Problem.invalid(why.with(heading, Text.line(text, 60)));
    }
}
