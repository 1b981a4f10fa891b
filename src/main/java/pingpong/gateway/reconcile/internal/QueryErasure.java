package pingpong.gateway.reconcile.internal;

import org.springframework.jdbc.core.simple.JdbcClient;

/** The part that the log of queries has in erasure. It joins the caller's transaction. */
public record QueryErasure(JdbcClient sql) {
    /** A refusal's words may repeat the request, which can have personal fields. */
    public void eraseFailures(long orderId) {
        sql.sql("UPDATE gateway.query SET detail = NULL WHERE order_id = ? AND outcome <> 'ANSWERED'")
                .param(orderId)
                .update();
    }
}
