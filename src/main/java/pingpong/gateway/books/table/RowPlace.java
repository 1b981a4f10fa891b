package pingpong.gateway.books.table;

import org.jspecify.annotations.Nullable;

/**
 * Where a row stands in its file.
 *
 * @param sheet null outside a workbook
 * @param row from 1, as an editor or a spreadsheet shows it
 */
public record RowPlace(@Nullable String sheet, long row) {}
