package pingpong.gateway.dispatch.engine;

import java.util.List;
import pingpong.gateway.receive.inbox.InboxRow;

/**
 * Finds the notification to blame when an order's transaction fails: it goes on one row at a time, and a row that fails
 * twice is held. Only the worker whose turn it is on a costly order calls it.
 */
final class CostlyOrders {
    private final RecentFailures failures;
    private int mostRows = ClaimOrders.MOST_ROWS;
    private long failedRow;

    CostlyOrders(RecentFailures failures) {
        this.failures = failures;
    }

    synchronized int mostRows() {
        return mostRows;
    }

    synchronized void succeeded() {
        mostRows = Math.min(ClaimOrders.MOST_ROWS, mostRows * 2);
    }

    /** False if nothing is left to try. */
    synchronized boolean failed(List<InboxRow> rows, Throwable cause) {
        mostRows = 1;
        InboxRow row = rows.get(0);
        Long notification = row.notificationId();
        if (rows.size() > 1 || row.id() != failedRow) {
            failedRow = rows.size() > 1 ? 0 : row.id();
            return true;
        }
        if (notification == null || failures.ofContent(notification) != null) {
            return false;
        }
        failures.blameContent(notification, cause);
        return true;
    }
}
