package pingpong.gateway.audit;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

@Entity(name = "GatewayAuditEntry")
@Table(name = "audit")
class AuditEntry {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    @Nullable
    Long id;

    String actor = "";
    String action = "";
    String subject = "";

    @Nullable
    Long orderId;

    @Nullable
    String reason;

    AuditEntry() {}

    AuditEntry(Attribution by, String action, Message subject, @Nullable Long orderId) {
        String why = by.reason();
        this.actor = Text.line(by.actor(), 200);
        this.action = action;
        this.subject = subject.line(4000).stored();
        this.orderId = orderId;
        this.reason = why == null ? null : Text.line(why, 2000);
    }
}
