package pingpong.gateway.dispatch;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.PayloadTexts;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.receive.inbox.Payloads;

/**
 * Finds and erases notifications that have no order, because their event type is unknown or their order number cannot
 * be read. One <em>names</em> an order if any of its values is the order's number. Each method joins the caller's
 * transaction.
 */
public record OrderlessErasure(JdbcClient sql, Payloads payloads, Catalog catalog) {

    private static final String CONTAINING = """
            SELECT id FROM gateway.notification n
            WHERE order_id IS NULL AND (SELECT position(? IN body) > 0 FROM gateway.payload WHERE id = n.id)
            """;

    private static final String LOCK =
            "SELECT id, outcome FROM gateway.notification WHERE order_id IS NULL AND (%s) ORDER BY id FOR UPDATE";

    /** A likely order number stays only if it is an order's. Otherwise it may be an account's, or a person's. */
    private static final String ERASE = """
            UPDATE gateway.notification n
            SET %s,
                likely_order_no = (SELECT order_no FROM gateway.orders WHERE order_no = n.likely_order_no LIMIT 1),
                content = :content, erased_at = coalesce(erased_at, gateway.now()), erasure_checked = true
            WHERE order_id IS NULL AND outcome || '' = 'DISMISSED'
              AND (id = :id OR content = :content AND erased_at IS NULL)
            RETURNING id
            """.formatted(EraseNotifications.WITHOUT_TEXT);

    private static final String TAKE_NEWLY_DISMISSED = """
            UPDATE gateway.notification SET erasure_checked = true
            WHERE id = ANY (ARRAY(SELECT id FROM gateway.notification
                                  WHERE order_id IS NULL AND outcome = 'DISMISSED' AND NOT erasure_checked
                                  ORDER BY id LIMIT 100 FOR UPDATE SKIP LOCKED))
            RETURNING id
            """;

    public record Found(long id, boolean held) {}

    /** Those that name the order with this number, oldest first. */
    public List<Found> lockNaming(String orderNo) {

        List<Long> naming = ids(sql.sql(CONTAINING).param(PayloadTexts.plainPart(orderNo))).stream()
                .filter(id -> textsOf(id).contains(orderNo))
                .toList();
        return found(
                sql.sql(LOCK.formatted("id = ANY (?) OR likely_order_no = ?")).params(Sql.ids(naming), orderNo));
    }

    /** This one and its resends, oldest first. */
    public List<Found> lockWithCopies(long id) {
        return found(
                sql.sql(LOCK.formatted("id = ? OR content = ?::text")).param(id).param(contentOf(id)));
    }

    /** The next few that have been dismissed since the last call. Each is given once, and is locked. */
    public List<Long> takeNewlyDismissed() {
        return ids(sql.sql(TAKE_NEWLY_DISMISSED));
    }

    public boolean namesErasedOrder(long id) {
        return sql.sql("SELECT EXISTS (SELECT FROM gateway.orders WHERE order_no = ANY (?) AND erased_at IS NOT NULL)")
                .param(Sql.column(
                        "text", textsOf(id).stream().filter(Values::isKey).toList(), text -> text))
                .query(Boolean.class)
                .single();
    }

    /**
     * Erases those of them that are dismissed, and their dismissed resends. Returns the ids of all these, whose payloads
     * are to go. A later resend is dismissed and erased as it is judged.
     */
    public List<Long> erase(Collection<Long> ids) {
        return ids.stream()
                .flatMap(id -> ids(sql.sql(ERASE).param("id", id).param("content", contentOf(id))).stream())
                .distinct()
                .toList();
    }

    boolean wasErased(String content) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM gateway.notification WHERE content = ? AND erased_at IS NOT NULL AND order_id IS NULL)")
                .param(content)
                .query(Boolean.class)
                .single();
    }

    private Set<String> textsOf(long id) {
        return payloads.find(List.of(id)).stream()
                .findFirst()
                .map(payload -> PayloadTexts.in(payload.body(), payload.source()))
                .orElse(Set.of());
    }

    /** As a resend would have it now. Once the payload has gone, as it was stored. */
    private @Nullable String contentOf(long id) {
        return payloads.find(List.of(id)).stream()
                .findFirst()
                .map(payload ->
                        new ReadNotification(payload, catalog).read().facts().content())
                .or(() -> sql.sql("SELECT content FROM gateway.notification WHERE id = ? AND content IS NOT NULL")
                        .param(id)
                        .query(String.class)
                        .optional())
                .orElse(null);
    }

    private static List<Long> ids(JdbcClient.StatementSpec statement) {
        return statement.query((row, n) -> row.getLong(1)).list();
    }

    private static List<Found> found(JdbcClient.StatementSpec statement) {
        return statement
                .query((row, n) ->
                        new Found(row.getLong("id"), OutcomeChanges.waits(Outcome.valueOf(row.getString("outcome")))))
                .list();
    }
}
