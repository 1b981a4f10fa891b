package pingpong.gateway.dispatch.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.OrderState;

/** Keeps a resend from bringing back what was erased. */
public final class Resends {
    private static final Pattern NEW_IN_EACH =
            Pattern.compile("\"(?:send_count|version|msg_[iI]d)\"\\s*+:\\s*+(?:\\d++|\"[^\"]*+\")");

    private Resends() {}

    /** Of a body that cannot be read, the part that is the same in each resend. */
    public static String lastingPart(byte[] body) {
        return NEW_IN_EACH.matcher(new String(body, UTF_8)).replaceAll("");
    }

    /**
     * A push that was dismissed, and whose order was erased, is not held again for any reason. An order that has been
     * registered anew is awaited, and this push may be its result.
     */
    public static Decision dismissIfErased(NotificationFacts notification, OrderFacts orderFacts, Decision decision) {
        OrderState order = orderFacts.order();
        return decision instanceof Decision.Held held
                        && order.erased()
                        && (order.expected() == null || !order.results().isEmpty())
                        && notification.source() == Source.PUSH
                        && orderFacts.hasTwin(notification, Outcome.DISMISSED)
                ? new Decision.Dismissed(held.hold())
                : decision;
    }
}
