package pingpong.gateway.dispatch;

import static pingpong.gateway.dispatch.HoldReason.UNKNOWN_EVENT;
import static pingpong.gateway.dispatch.HoldReason.UNREADABLE;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.Suggestion;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.inbox.Arrival;

/** What the catalogue makes of a notification's bytes. */
sealed interface Reading {
    @Nullable
    String eventType();

    @Nullable
    OrderKey order();

    record Read(Report report) implements Reading {
        @Override
        public String eventType() {
            return report.eventType();
        }

        @Override
        public OrderKey order() {
            return report.order();
        }
    }

    /** @param suggestion for an unknown event type, a catalogue entry to start from */
    record Unread(
            Hold hold,
            @Nullable String eventType,
            @Nullable OrderKey order,
            @Nullable String suggestion) implements Reading {}

    static Reading of(Arrival arrival, Catalog catalog) {
        OrderKey asked = arrival.asked();
        return asked == null ? ofPush(arrival.body(), catalog) : ofAnswer(arrival.body(), asked, catalog);
    }

    private static Reading ofPush(byte[] body, Catalog catalog) {
        String eventType = null;
        try {
            Envelope envelope = Envelope.open(body);
            eventType = envelope.eventType();
            Kind kind = catalog.kindOf(eventType).orElse(null);
            return kind == null ? unknown(envelope) : new Read(kind.read(eventType, Source.PUSH, envelope.msg()));
        } catch (Unreadable e) {
            return new Unread(Hold.firm(UNREADABLE, e.getMessage()), eventType, e.order(), null);
        }
    }

    private static Reading unknown(Envelope envelope) {
        Hold hold = Hold.firm(UNKNOWN_EVENT, "No kind has the event type " + envelope.eventType());
        try {
            return new Unread(hold, envelope.eventType(), null, Suggestion.yaml(envelope.eventType(), envelope.msg()));
        } catch (Unreadable e) {
            return new Unread(hold, envelope.eventType(), null, null);
        }
    }

    private static Reading ofAnswer(byte[] body, OrderKey asked, Catalog catalog) {
        Kind kind = catalog.kind(asked.kind()).filter(Kind::isActive).orElse(null);
        if (kind == null) {
            return new Unread(
                    Hold.firm(UNKNOWN_EVENT, "The kind " + asked.kind() + " is not active"), null, asked, null);
        }
        String eventType = kind.settings().eventTypes().get(0);
        try {
            Report report = kind.read(eventType, Source.QUERY, Envelope.answerData(body));
            if (!report.order().equals(asked)) {
                throw new Unreadable("The answer is about another order, " + report.orderNo());
            }
            return new Read(report);
        } catch (Unreadable e) {
            return new Unread(Hold.firm(UNREADABLE, e.getMessage()), eventType, asked, null);
        }
    }
}
