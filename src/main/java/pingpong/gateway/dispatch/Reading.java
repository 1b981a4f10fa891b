package pingpong.gateway.dispatch;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.NotificationFacts;
import pingpong.gateway.receive.inbox.Payload;

/** What the catalogue makes of a notification's bytes. */
public sealed interface Reading {
    Payload payload();

    NotificationFacts facts();

    @Nullable
    String eventType();

    @Nullable
    OrderKey order();

    /** With what was read in it when it was last checked. */
    default Reading remembering(@Nullable StoredNotification stored) {
        NotificationFacts facts = facts().remembering(stored == null ? null : stored.facts());
        return this instanceof Unread unread
                ? new Unread(payload(), facts, unread.hold, eventType(), order(), unread.likelyOrderNo, unread.mentions)
                : new Read(payload(), facts, ((Read) this).report);
    }

    record Read(Payload payload, NotificationFacts facts, Report report) implements Reading {
        @Override
        public String eventType() {
            return report.eventType();
        }

        @Override
        public OrderKey order() {
            return report.order();
        }
    }

    /**
     * @param likelyOrderNo for an unknown event type, what looks like its order number
     * @param mentions every value in a push that could be an order number
     */
    record Unread(
            Payload payload,
            NotificationFacts facts,
            Hold hold,
            @Nullable String eventType,
            @Nullable OrderKey order,
            @Nullable String likelyOrderNo,
            Set<String> mentions)
            implements Reading {}
}
