package pingpong.gateway.books.imports;

import java.util.Collection;
import java.util.regex.Pattern;
import pingpong.gateway.books.table.Column;
import pingpong.gateway.books.table.ColumnMapping;
import pingpong.gateway.books.table.ColumnNames;
import pingpong.gateway.order.OrderMessages;
import pingpong.gateway.order.WrittenValue;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;

/** Keeps ignore=* from dropping a file's statuses, without which finished orders would be delivered again. */
record StatusColumn(ColumnNames names, ColumnMapping mapping) {
    /** The console's parts/column-mapping.js has the same. */
    private static final Pattern LIKELY = Pattern.compile("(?i)status|state(?!ment)|result|状态|狀態|结果");

    void requireNotDropped(Collection<String> headings) {
        if (!mapping.ignored().contains(ColumnMapping.ALL_UNKNOWN)
                || headings.stream().anyMatch(this::isRead)) {
            return;
        }
        for (String heading : headings) {
            if (LIKELY.matcher(heading).find() && names.isIgnored(heading) && !isIgnoredByName(heading)) {
                String shown = Text.line(heading, 60);
                throw Problem.invalid(OrderMessages.COLUMN_MAY_BE_STATUS.with(shown, shown, shown));
            }
        }
    }

    private boolean isRead(String heading) {
        Column column = names.column(heading);
        return column != null && column.content() == Column.Content.STATUS;
    }

    private boolean isIgnoredByName(String heading) {
        return mapping.ignored().stream().map(WrittenValue::name).anyMatch(WrittenValue.name(heading)::equals);
    }
}
