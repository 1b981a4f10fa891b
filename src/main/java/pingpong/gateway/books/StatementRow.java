package pingpong.gateway.books;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;

/**
 * A row of a statement, as far as it could be read.
 *
 * @param place its position among the rows, from 1
 * @param row its number as a spreadsheet shows it
 * @param error why some of it could not be read
 */
record StatementRow(
        int place,
        @Nullable String sheet,
        long row,
        @Nullable String orderNo,
        Stated stated,
        @Nullable Message error) {}
