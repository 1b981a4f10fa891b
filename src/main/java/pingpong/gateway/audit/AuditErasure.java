package pingpong.gateway.audit;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;

/**
 * The part that the audit trail has in erasure. Who did what, and when, stays. Call it last, when {@code personal} has
 * met every value that a reason may mention. It joins the caller's transaction.
 */
public record AuditErasure(JdbcClient sql) {
    private static final String SELECT = "SELECT id, actor, action, subject, reason FROM gateway.audit WHERE ";

    private static final String ABOUT_NOTIFICATIONS =
            SELECT + "order_id IS NULL AND substring(subject FROM 'notification ([0-9]+)') = ANY (?)";

    /** An action on many holds writes its reason into an entry for each, whatever their orders. */
    private static final String ERASE_REASON =
            "UPDATE gateway.audit SET reason = ? WHERE actor = ? AND action = ? AND reason = ?";

    private record Entry(
            long id,
            String actor,
            String action,
            String subject,
            @Nullable String reason) {}

    /** @param bulkActions the entries that acted on this order among others */
    public void erase(long orderId, Collection<Long> bulkActions, PersonalValues personal) {
        eraseEach(sql.sql(SELECT + "order_id = ? OR id = ANY (?)").params(orderId, Sql.ids(bulkActions)), personal);
    }

    /** For notifications that have no order. */
    public void eraseAboutNotifications(Collection<Long> ids, PersonalValues personal) {
        if (!ids.isEmpty()) {
            eraseEach(sql.sql(ABOUT_NOTIFICATIONS).param(Sql.column("text", ids, id -> id.toString())), personal);
        }
    }

    private void eraseEach(JdbcClient.StatementSpec statement, PersonalValues personal) {
        List<Entry> entries = statement
                .query((row, n) -> new Entry(
                        row.getLong("id"),
                        row.getString("actor"),
                        row.getString("action"),
                        Message.parse(row.getString("subject")).toString(),
                        row.getString("reason")))
                .list();
        // The subjects go first, since they may have values that the reasons mention.
        entries.forEach(entry -> eraseSubject(entry, personal));
        Set<List<String>> done = new HashSet<>();
        for (Entry entry : entries) {
            String reason = entry.reason;
            if (reason != null && done.add(List.of(entry.actor, entry.action, reason))) {
                eraseReason(entry, reason, personal);
            }
        }
    }

    private void eraseSubject(Entry entry, PersonalValues personal) {
        String kept = personal.eraseQuoted(entry.subject);
        if (!kept.equals(entry.subject)) {
            sql.sql("UPDATE gateway.audit SET subject = ? WHERE id = ?")
                    .params(kept, entry.id)
                    .update();
        }
    }

    private void eraseReason(Entry entry, String reason, PersonalValues personal) {
        String kept = personal.eraseMentions(reason);
        if (!kept.equals(reason)) {
            sql.sql(ERASE_REASON)
                    .params(kept, entry.actor, entry.action, reason)
                    .update();
        }
    }
}
