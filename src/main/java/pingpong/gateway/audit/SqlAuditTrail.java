package pingpong.gateway.audit;

import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** The audit trail for an action that is too long for the work pool, whose transactions alone JPA can join. */
public record SqlAuditTrail(Pool pool) {
    private static final String RECORD =
            "INSERT INTO gateway.audit (actor, action, subject, reason) VALUES (?, ?, ?, ?) RETURNING id";

    /** Joins the caller's transaction on the pool, and returns the entry's id. */
    public long record(Attribution by, String action, Message subject) {
        String why = by.reason();
        return pool.sql()
                .sql(RECORD)
                .param(Text.line(by.actor(), 200))
                .param(action)
                .param(subject.line(4000).stored())
                .param(why == null ? null : Text.line(why, 2000))
                .query(Long.class)
                .single();
    }
}
