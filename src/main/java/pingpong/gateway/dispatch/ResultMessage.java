package pingpong.gateway.dispatch;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.text.Json;
import tools.jackson.databind.util.RawValue;

/** The JSON that handlers get. It is public interface: fields may be added, and none changed. */
final class ResultMessage {
    private ResultMessage() {}

    static String json(String eventId, Report report, int sequence, Instant receivedAt, Decision.NewResult decision) {
        Map<String, Object> message = new LinkedHashMap<>();
        message.put("eventId", eventId);
        message.put("eventType", report.eventType());
        message.put("kind", report.kind().name());
        message.put("orderNo", report.orderNo());
        message.put("status", report.status());
        message.put("sequence", sequence);
        message.put("source", report.source().name());
        message.put("receivedAt", receivedAt.truncatedTo(ChronoUnit.MILLIS).toString());
        message.put("released", decision.released());
        message.put("fields", report.fields());
        message.put("matchedFields", decision.matchedFields());
        message.put("data", new RawValue(report.data()));
        return Json.write(message);
    }
}
