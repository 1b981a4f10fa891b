package pingpong.gateway.cli.preview;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.dispatch.engine.Trial;
import pingpong.gateway.problem.text.Text;

/**
 * What would be different for one notification.
 *
 * @param order null if it names none
 */
record Change(
        Type type,
        @Nullable OrderKey order,
        long notificationId,
        @Nullable String status,
        String text) {

    static final Comparator<Change> BY_ORDER_NUMBER = Comparator.comparing(
                    Change::order,
                    Comparator.nullsLast(Comparator.comparing(OrderKey::orderNo).thenComparing(OrderKey::kind)))
            .thenComparingLong(Change::notificationId);

    /** In the order in which they are printed. */
    enum Type {
        DELIVERED("Would be delivered"),
        ENDED("Would end without a delivery"),
        HELD_OTHERWISE("Would be held for another reason"),
        READ("Would be read differently"),
        HELD("Would be held or not delivered"),
        ROUTED("Would go to other handlers"),
        UNKNOWN("Unknown");

        final String heading;

        Type(String heading) {
            this.heading = heading;
        }
    }

    static String notRun(String what) {
        return "the router " + what + ", and a preview stops there";
    }

    static String outcome(Trial.Verdict verdict) {
        return verdict.reason() == null ? verdict.outcome().name() : verdict.reason() + ": " + verdict.detail();
    }

    String line() {
        return Text.line(
                (order == null ? "no order" : order) + (status == null ? "" : " " + status) + " (notification "
                        + notificationId + "): " + text,
                1000);
    }
}
