package pingpong.gateway.console.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.Database;
import pingpong.gateway.dispatch.SuggestKind;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.reconcile.Polling;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** All that helps to decide about one notification. */
public final class NotificationStories {
    /**
     * JSON from PingPong is given as text, so that no client reads its numbers into a double.
     *
     * @param expected the order's registered fields
     * @param content its msg or data, indented; the whole body if that cannot be read; null once purged
     * @param query the order's latest query
     * @param suggestion for an unknown event type, a catalogue entry to start from
     */
    public record Story(
            @JsonUnwrapped NotificationView notification,
            @Nullable Map<String, String> expected,
            @Nullable String content,
            boolean queryable,
            @Nullable QueryView query,
            @Nullable String queryAnswer,
            @Nullable String suggestion) {}

    private final JdbcClient sql;
    private final OrderList orders;
    private final NotificationList notifications;
    private final Polling polling;
    private final SuggestKind suggestions;

    NotificationStories(
            Database database, OrderList orders, NotificationList notifications, Polling polling, Catalog catalog) {
        this.sql = database.reports().sql();
        this.orders = orders;
        this.notifications = notifications;
        this.polling = polling;
        this.suggestions = new SuggestKind(sql, catalog);
    }

    public Story of(long id) {
        NotificationView notification = notifications.one(id);
        Optional<Evidence> payload = Evidence.find(sql, id);
        Optional<OrderView> order = orderOf(notification);
        Optional<QueryView> query =
                order.flatMap(known -> QueryView.ofOrder(sql, known.id()).first());
        return new Story(
                notification,
                order.map(OrderView::fields).orElse(null),
                payload.map(NotificationStories::content).orElse(null),
                order.map(OrderView::kind).filter(polling.kinds()::contains).isPresent(),
                query.orElse(null),
                query.map(QueryView::notificationId)
                        .flatMap(answer -> Evidence.find(sql, Long.parseLong(answer)))
                        .map(NotificationStories::content)
                        .orElse(null),
                payload.filter(any -> "UNKNOWN_EVENT".equals(notification.reason()))
                        .map(any -> notification.eventType())
                        .map(eventType -> suggestions.yaml(eventType, id))
                        .orElse(null));
    }

    public Evidence evidence(long id) {
        return Evidence.find(sql, id)
                .orElseThrow(() -> Problem.notFound(ConsoleMessages.PAYLOAD_PURGED.with(
                        notifications.one(id).id())));
    }

    private Optional<OrderView> orderOf(NotificationView notification) {
        String kind = notification.kind();
        String orderNo = notification.orderNo();
        return kind == null || orderNo == null
                ? Optional.empty()
                : Optional.of(orders.one(new OrderKey(kind, orderNo)));
    }

    private static String content(Evidence payload) {
        try {
            return Json.EXACT.writerWithDefaultPrettyPrinter().writeValueAsString(data(payload));
        } catch (Unreadable | JacksonException e) {
            return payload.body();
        }
    }

    private static JsonNode data(Evidence payload) throws Unreadable {
        return payload.source().equals("QUERY")
                ? Envelope.answerData(payload.bytes())
                : Envelope.open(payload.bytes()).msg();
    }
}
