package pingpong.gateway.audit.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.internal.PersonalValues;

/** The part that the audit trail has in erasure. Who did what, and when, stays. It joins the caller's transaction. */
public record AuditErasure(JdbcClient sql) {
    private record Entry(long id, String subject, @Nullable String reason) {}

    /** Call it last, when {@code personal} has met every value that a reason may mention. */
    public void erase(long orderId, PersonalValues personal) {
        List<Entry> entries = sql.sql("SELECT id, subject, reason FROM gateway.audit WHERE order_id = ?")
                .param(orderId)
                .query((row, n) -> new Entry(
                        row.getLong("id"), personal.eraseQuoted(row.getString("subject")), row.getString("reason")))
                .list();
        for (Entry entry : entries) {
            sql.sql("UPDATE gateway.audit SET subject = ?, reason = ?::text WHERE id = ?")
                    .param(entry.subject)
                    .param(entry.reason == null ? null : personal.eraseMentions(entry.reason))
                    .param(entry.id)
                    .update();
        }
    }
}
