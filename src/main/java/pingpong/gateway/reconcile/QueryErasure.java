package pingpong.gateway.reconcile;

import org.springframework.jdbc.core.simple.JdbcClient;

/** The part that the log of queries has in erasure. It joins the caller's transaction. */
public record QueryErasure(JdbcClient sql) {
    /** Of an answer, only a status stays. The words about one that could not be read may quote it. */
    private static final String ERASE = """
            UPDATE gateway.query SET detail = NULL
            WHERE order_id = ? AND (outcome <> 'ANSWERED' OR detail LIKE 'The answer cannot be read%')
            """;

    /** A refusal's words may repeat the request, which can have personal fields. */
    public void eraseFailures(long orderId) {
        sql.sql(ERASE).param(orderId).update();
    }
}
