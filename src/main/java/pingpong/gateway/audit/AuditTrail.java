package pingpong.gateway.audit;

import org.apache.camel.ProducerTemplate;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;

public final class AuditTrail {
    private static final String ENDPOINT = "gateway-jpa:" + AuditEntry.class.getName() + "?usePersist=true";

    private final ProducerTemplate camel;

    AuditTrail(ProducerTemplate camel) {
        this.camel = camel;
    }

    /** Joins the caller's transaction on the work pool, so that an action and its record stand or fall together. */
    public void record(Attribution by, String action, Message subject, @Nullable Long orderId) {
        camel.sendBody(ENDPOINT, new AuditEntry(by, action, subject, orderId));
    }
}
