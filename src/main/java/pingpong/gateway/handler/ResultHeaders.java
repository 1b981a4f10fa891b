package pingpong.gateway.handler;

import org.apache.camel.Exchange;
import org.apache.camel.Message;

/** The headers that a result has in the router and at its handlers. */
public record ResultHeaders(String eventId, String eventType, String orderKind, String orderNo, String orderStatus) {

    /** Makes the message that of this result. */
    public void fill(Message message, String json) {
        message.setBody(json);
        message.setHeader(Exchange.CONTENT_TYPE, "application/json; charset=UTF-8");
        message.setHeader("eventId", eventId);
        message.setHeader("eventType", eventType);
        message.setHeader("orderKind", orderKind);
        message.setHeader("orderNo", orderNo);
        message.setHeader("orderStatus", orderStatus);
    }
}
