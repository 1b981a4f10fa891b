package pingpong.gateway.dispatch.holds;

import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.problem.text.Sha256;

/**
 * The version that callers see, and send back in If-Match. It also covers each hold, since a notification can come to be
 * held for something else while its order stays as it was. A release lasts for {@link OrderFacts#version}, which must
 * not change in that case.
 */
public final class ShownVersion {
    private ShownVersion() {}

    public static String of(OrderLoader.Loaded order) {
        StringBuilder shown = new StringBuilder(order.orderFacts().version());
        for (StoredNotification stored : order.stored()) {
            Hold hold = stored.hold();
            if (hold != null) {
                shown.append(' ').append(stored.id()).append(':').append(hold.key());
            }
        }
        return Sha256.hex(shown.toString(), 16);
    }
}
