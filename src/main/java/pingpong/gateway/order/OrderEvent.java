package pingpong.gateway.order;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an order, and that its present state no longer shows.
 *
 * @param label how it was registered, an imported status, or a hold's reason
 * @param detail a hold's cause in plain words
 */
public record OrderEvent(
        long orderId,
        Type type,
        @Nullable String actor,
        @Nullable String label,
        @Nullable Map<String, String> oldFields,
        @Nullable Map<String, String> newFields,
        @Nullable Long notificationId,
        @Nullable String detail) {
    public enum Type {
        REGISTERED,
        AMENDED,
        REFERENCES_CHANGED,
        CANCELLED,
        IMPORTED,
        IMPORT_WITHDRAWN,
        OVERDUE,
        HOLD_ENDED,
        RELEASE_LAPSED
    }

    /** The way by which a registration came. */
    public enum Via {
        API,
        IMPORT,
        ROUTE,
        LOOKUP
    }

    public static OrderEvent ofHold(
            long orderId, Type type, long notificationId, String reason, @Nullable String detail) {
        return new OrderEvent(orderId, type, null, reason, null, null, notificationId, detail);
    }
}
