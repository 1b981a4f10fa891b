package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static pingpong.gateway.database.Sql.column;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.NotificationFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.dispatch.rules.Release;
import pingpong.gateway.problem.text.Json;

/** The outcomes in the database. Whoever takes both locks takes an order's before its notifications'. */
public final class Notifications {
    private static final String SELECT = "SELECT " + StoredNotification.COLUMNS + " FROM gateway.notification WHERE ";

    /** The concatenation keeps the planner off the indexes by outcome, which hold every order's rows. */
    private static final String OF_ORDERS =
            SELECT + "order_id = ANY (?) AND outcome || '' NOT IN ('ROUTED', 'DUPLICATE') ORDER BY order_id, id";

    /** One that differed from its order, and that a new catalogue reads as another order's, still mentions the first. */
    private static final String SAVE = """
            INSERT INTO gateway.notification AS n (judged_at, rules, read_by, releases, id, received_at, source,
                outcome, event_type, order_id, status, reason, cause, detail, differences, releasable, occurrence,
                fields, content, likely_order_no, msg_digests, read_before, reversal_id, mentions)
            SELECT gateway.now(), CASE WHEN %s THEN ? END, CASE WHEN content IS NOT NULL THEN ? END,
                    string_to_array(releases, ','), id, received_at, source, outcome,
                   event_type, order_id, status, reason, cause, detail, differences, releasable, occurrence, fields, content,
                   likely_order_no, msg_digests, read_before, nullif(reversal_id, ''),
                   CASE WHEN mentions IS NOT NULL THEN ARRAY(SELECT json_array_elements_text(mentions::json)) END
            FROM unnest(?, ?, ?::timestamptz[], ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                AS j ( releases, id, received_at, source, outcome, event_type, order_id, status, reason, cause,
                      detail, differences, releasable, occurrence, fields, content, likely_order_no, msg_digests,
                      read_before, reversal_id, mentions)
            ON CONFLICT (id) DO UPDATE
            SET (judged_at, rules, read_by, releases, outcome, event_type, order_id, status, reason, cause,
                 detail, differences, releasable, occurrence, fields, content, likely_order_no, msg_digests,
                 read_before, reversal_id, mentions)
              = (excluded.judged_at, excluded.rules, excluded.read_by,  excluded.releases,
                 excluded.outcome, excluded.event_type, excluded.order_id, excluded.status, excluded.reason,
                 excluded.cause, excluded.detail, excluded.differences, excluded.releasable, excluded.occurrence,
                 excluded.fields, excluded.content, excluded.likely_order_no, excluded.msg_digests,
                 excluded.read_before, excluded.reversal_id,
                 CASE WHEN n.order_id <> excluded.order_id AND n.reason = 'MISMATCH'
                      THEN excluded.mentions || ARRAY(SELECT order_no FROM gateway.orders WHERE id = n.order_id)
                      WHEN n.order_id = excluded.order_id AND n.reason NOT IN ('UNREADABLE', 'UNKNOWN_EVENT')
                      THEN coalesce(excluded.mentions, n.mentions)
                      ELSE excluded.mentions END)
            """.formatted(NotificationSql.WAITING);

    private static final String DISMISS =
            "UPDATE gateway.notification SET outcome = 'DISMISSED',  releases = NULL WHERE id = ?";

    private final JdbcClient sql;

    Notifications(JdbcClient sql) {
        this.sql = sql;
    }

    /** Those that have been judged. */
    public Map<Long, StoredNotification> lock(Collection<Long> ids) {
        return select(SELECT + "id = ANY (?) ORDER BY id FOR UPDATE", ids).stream()
                .collect(toMap(StoredNotification::id, stored -> stored));
    }

    public List<StoredNotification> read(Collection<Long> ids) {
        return select(SELECT + "id = ANY (?) ORDER BY id", ids);
    }

    /** All that may bear on these orders, with each order's oldest first. */
    public List<StoredNotification> ofOrders(Collection<Long> orderIds) {
        return select(OF_ORDERS, orderIds);
    }

    boolean anyWaitsFor(long orderId) {
        return sql.sql("SELECT EXISTS (SELECT FROM gateway.notification WHERE order_id = ? AND "
                        + NotificationSql.WAITING + ")")
                .param(orderId)
                .query(Boolean.class)
                .single();
    }

    /** Those of these orders that have very many notifications, and are therefore costly to judge. */
    public Set<Long> crowded(Collection<Long> orderIds) {
        return orderIds.isEmpty()
                ? Set.of()
                : Set.copyOf(sql.sql(
                                "SELECT id FROM unnest(?) AS o (id) WHERE EXISTS (SELECT FROM gateway.notification WHERE order_id = o.id OFFSET 500)")
                        .param(Sql.ids(orderIds))
                        .query((row, n) -> row.getLong(1))
                        .list());
    }

    public void save(List<NewOutcome> all, String rules, String catalogue) {
        for (NewOutcome judged : all) {
            StoredNotification before = judged.before();
            if (before != null) {
                OutcomeChanges.requireMove(before.outcome(), judged.outcome());
            }
        }
        sql.sql(SAVE)
                .params(rules, catalogue)
                .param(column("text", all, judged -> listOrNull(judged.releases())))
                .param(column("bigint", all, judged -> judged.facts().id()))
                .param(column("text", all, judged -> judged.facts().receivedAt().toString()))
                .param(column("text", all, judged -> judged.facts().source().name()))
                .param(column("text", all, judged -> judged.outcome().name()))
                .param(column("text", all, NewOutcome::eventType))
                .param(column("bigint", all, NewOutcome::orderId))
                .param(column("text", all, judged -> judged.facts().status()))
                .param(column("text", all, ofHold(hold -> hold.reason().name())))
                .param(column("text", all, ofHold(Hold::cause)))
                .param(column("text", all, ofHold(hold -> hold.detail().stored())))
                .param(column("text", all, ofHold(hold -> Json.write(hold.differences()))))
                .param(column(
                        "boolean",
                        all,
                        judged -> judged.decision() instanceof Decision.Held held
                                && held.hold().releasable()))
                .param(column("numeric", all, ofFacts(NotificationFacts::occurrence)))
                .param(column("text", all, ofFacts(facts -> facts.saysNothing() ? null : Json.write(facts.fields()))))
                .param(column("text", all, ofFacts(NotificationFacts::content)))
                .param(column("text", all, ofUnread(Reading.Unread::likelyOrderNo)))
                .param(column("text", all, ofFacts(facts -> facts.msg().json())))
                .param(column(
                        "text",
                        all,
                        ofFacts(facts -> facts.readBefore().isEmpty() ? null : Json.write(facts.readBefore()))))
                .param(column("text", all, judged -> judged.facts().reversalId()))
                .param(column(
                        "text",
                        all,
                        ofUnread(unread -> unread.mentions().isEmpty() ? null : Json.write(unread.mentions()))))
                .update();
    }

    /** Adds a release to those that it has. */
    public void release(StoredNotification stored, Release release) {
        List<Release> all = Stream.concat(stored.releases().stream(), Stream.of(release))
                .distinct()
                .toList();
        sql.sql("UPDATE gateway.notification SET releases = ? WHERE id = ?")
                .param(column("text", all, Release::toString))
                .param(stored.id())
                .update();
    }

    public void dismiss(StoredNotification stored) {
        OutcomeChanges.requireMove(stored.outcome(), Outcome.DISMISSED);
        sql.sql(DISMISS).param(stored.id()).update();
    }

    /** Takes a dismissal back. */
    public void holdAgain(StoredNotification stored) {
        OutcomeChanges.requireMove(stored.outcome(), Outcome.HELD);
        sql.sql("UPDATE gateway.notification SET outcome = 'HELD' WHERE id = ?")
                .param(stored.id())
                .update();
    }

    private static @Nullable String listOrNull(List<?> values) {
        return values.isEmpty() ? null : values.stream().map(String::valueOf).collect(joining(","));
    }

    private static Function<NewOutcome, @Nullable Object> ofHold(Function<Hold, Object> part) {
        return judged -> Optional.ofNullable(judged.hold()).map(part).orElse(null);
    }

    private static Function<NewOutcome, @Nullable Object> ofUnread(Function<Reading.Unread, @Nullable Object> part) {
        return judged -> Optional.ofNullable(judged.unread()).map(part).orElse(null);
    }

    private static Function<NewOutcome, @Nullable Object> ofFacts(Function<NotificationFacts, @Nullable Object> part) {
        return judged -> judged.bearsOnOrder() ? part.apply(judged.facts()) : null;
    }

    private List<StoredNotification> select(String statement, Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : sql.sql(statement)
                        .param(Sql.ids(ids))
                        .query(StoredNotification::of)
                        .list();
    }
}
