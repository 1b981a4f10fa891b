package pingpong.gateway.dispatch;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.inbox.Arrival;

/** What the catalogue makes of a notification's bytes. */
sealed interface Reading {
    Arrival arrival();

    NotificationFacts facts();

    @Nullable
    String eventType();

    @Nullable
    OrderKey order();

    record Read(Arrival arrival, NotificationFacts facts, Report report) implements Reading {
        @Override
        public String eventType() {
            return report.eventType();
        }

        @Override
        public OrderKey order() {
            return report.order();
        }
    }

    /** @param likelyOrderNo for an unknown event type, what looks like its order number */
    record Unread(
            Arrival arrival,
            NotificationFacts facts,
            Hold hold,
            @Nullable String eventType,
            @Nullable OrderKey order,
            @Nullable String likelyOrderNo)
            implements Reading {}
}
