package pingpong.gateway.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** Records one action on many orders, with an entry for each, in one statement. */
public record AuditBatch(JdbcClient sql) {
    private static final String RECORD = """
            INSERT INTO gateway.audit (action, actor, reason, subject, order_id)
            SELECT ?, * FROM unnest(?, ?, ?, ?)
            """;

    public record OnOrder(Attribution by, Message subject, long orderId) {
        private @Nullable String reason() {
            String why = by.reason();
            return why == null ? null : Text.line(why, 2000);
        }
    }

    /** Joins the caller's transaction. */
    public void record(String action, List<OnOrder> entries) {
        if (!entries.isEmpty()) {
            sql.sql(RECORD)
                    .param(action)
                    .param(Sql.column("text", entries, entry -> Text.line(entry.by.actor(), 200)))
                    .param(Sql.column("text", entries, OnOrder::reason))
                    .param(Sql.column(
                            "text", entries, entry -> entry.subject().line(4000).stored()))
                    .param(Sql.column("bigint", entries, OnOrder::orderId))
                    .update();
        }
    }
}
