package pingpong.gateway.dispatch;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.MessageShape;
import pingpong.gateway.catalog.SuggestedEntry;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** Suggests a catalogue entry for an unknown event type, from the notifications of it that are held. */
public record SuggestKind(JdbcClient sql, Catalog catalog) {
    private static final String SAMPLES = """
            SELECT body FROM gateway.payload WHERE id = :id
            UNION ALL
            SELECT body FROM gateway.payload
            WHERE octet_length(body) < 50000 AND id IN (
                SELECT id FROM gateway.notification WHERE %s AND reason = 'UNKNOWN_EVENT' AND event_type = :eventType
                ORDER BY received_at DESC, id DESC LIMIT 200)
            """.formatted(NotificationSql.HELD);

    private static final String REGISTERED =
            "SELECT count(*) FROM gateway.orders WHERE order_no = ANY (?) AND kind = ? AND expected IS NOT NULL";

    /** @param notificationId one of them, which counts even if it is dismissed or old */
    public String yaml(String eventType, long notificationId) {
        List<JsonNode> messages = sql.sql(SAMPLES)
                .param("id", notificationId)
                .param("eventType", eventType)
                .query((row, n) -> msg(row.getBytes("body")))
                .list();
        return new SuggestedEntry(eventType, new MessageShape(messages), catalog.kinds(), this::registered).yaml();
    }

    private long registered(Kind kind, List<String> numbers) {
        return sql.sql(REGISTERED)
                .params(Sql.column("text", numbers, number -> number), kind.name())
                .query(Long.class)
                .single();
    }

    private static JsonNode msg(byte[] body) {
        try {
            return Envelope.open(body).msg();
        } catch (Unreadable e) {
            return Json.EXACT.createObjectNode();
        }
    }
}
