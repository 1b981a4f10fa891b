package pingpong.gateway.receive.inbox;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;

/**
 * One piece of work for an order.
 *
 * @param notificationId null if only the order's holds are to be judged
 * @param again whether it is about something that has been judged before
 * @param lookedUp whether direct:lookup-order has just said all that it knows of the order
 * @param bytes the size of its payload
 */
public record InboxRow(
        long id, OrderKey order, @Nullable Long notificationId, boolean again, boolean lookedUp, int bytes) {
    /** Of payloads, for one transaction. The row that passes this limit is still taken. */
    public static final int MOST_BYTES = 2 << 20;

    public static List<InboxRow> asManyAsFit(List<InboxRow> rows) {
        int count = 0;
        for (long bytes = 0; count < rows.size() && bytes < MOST_BYTES; count++) {
            bytes += rows.get(count).bytes;
        }
        return rows.subList(0, count);
    }

    static InboxRow of(ResultSet row, int number) throws SQLException {
        return new InboxRow(
                row.getLong("id"),
                new OrderKey(row.getString("kind"), row.getString("order_no")),
                row.getObject("notification_id", Long.class),
                row.getBoolean("again"),
                row.getBoolean("looked_up"),
                row.getInt("bytes"));
    }
}
