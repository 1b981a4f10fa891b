package pingpong.gateway.books;

import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.database.Sql;

/** This package's part in erasing an order. Each method joins the caller's transaction. */
public final class FindingErasure {
    /**
     * An erasure cannot see the findings of a comparison that is still running. So a comparison ends by waiting for the
     * erasures in progress and applying them itself, and later ones wait until it has committed.
     */
    private static final String LOCK = "SELECT pg_advisory_xact_lock%s(hashtext('gateway.finding'))";

    /** An erasure gets its time before it is committed, and the database's clock may be set back meanwhile. */
    private static final Duration MARGIN = Duration.ofHours(1);

    private static final String OF_ORDER = """
            SELECT f.statement_id, f.place, f.detail FROM gateway.finding f
            WHERE f.order_no = ? AND (SELECT kind FROM gateway.statement WHERE id = f.statement_id) = ?
            """;
    private static final String ERASED_SINCE = """
            SELECT f.statement_id, f.place, f.detail
            FROM gateway.orders o, LATERAL (SELECT * FROM gateway.finding WHERE order_no = o.order_no OFFSET 0) f
            WHERE o.erased_at >= ? AND o.kind = ? AND f.statement_id = ?
            """;

    private final JdbcClient sql;

    public FindingErasure(JdbcClient sql) {
        this.sql = sql;
    }

    public void erase(OrderKey order, PersonalValues personal) {
        sql.sql(LOCK.formatted("_shared")).query().listOfRows();
        eraseEach(sql.sql(OF_ORDER).params(order.orderNo(), order.kind()), personal);
    }

    /** The last step of a comparison. */
    void catchUp(long statementId, Kind kind, Instant began) {
        sql.sql(LOCK.formatted("")).query().listOfRows();
        eraseEach(
                sql.sql(ERASED_SINCE).params(Sql.time(began.minus(MARGIN)), kind.name(), statementId),
                new PersonalValues(kind));
    }

    private void eraseEach(JdbcClient.StatementSpec findings, PersonalValues personal) {
        findings.query(row -> {
            StatementFinding finding = StatementFinding.parse(row.getString("detail"));
            StatementFinding erased = finding.erased(personal);
            if (!erased.equals(finding)) {
                sql.sql("UPDATE gateway.finding SET detail = ? WHERE statement_id = ? AND place = ?")
                        .params(erased.json(), row.getLong("statement_id"), row.getInt("place"))
                        .update();
            }
        });
    }
}
