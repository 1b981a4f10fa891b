package pingpong.gateway.inbox.internal;

import java.util.List;

/** Which of an order's notifications wait. The part that judges them knows. */
public interface WaitingNotifications {
    List<Long> of(long orderId);
}
