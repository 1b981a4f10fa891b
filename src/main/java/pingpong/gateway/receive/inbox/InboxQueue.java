package pingpong.gateway.receive.inbox;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.QueueStart;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restorations;

/** The inbox as its workers see it: by order, and by this node's catalogue. Each method joins the caller's transaction. */
public final class InboxQueue {
    /** An order whose waiting payloads are larger than this together is costly. */
    public static final int COSTLY_BYTES = 64 << 10;

    /** Two ranges of the index, where "not equal" would read all of it. */
    static final String OTHER_CATALOGUE = """
            (SELECT * FROM gateway.inbox WHERE keyed_by < :catalogue UNION ALL SELECT * FROM gateway.inbox WHERE keyed_by > :catalogue)
            """;

    /** The time only gives a row its place. None waits for it, so a clock that is set back holds none up. */
    private static final String DUE = """
            SELECT kind, order_no, keyed_by FROM gateway.inbox
            WHERE costly = %s AND due_at >= %s ORDER BY due_at, id
            """;

    private static final String ORDINARY = DUE.formatted("false", ":start");
    private static final String COSTLY = DUE.formatted("true", "'-infinity'");

    private static final String OLDEST = """
            SELECT least(gateway.now(), (SELECT min(due_at) FROM gateway.inbox WHERE costly = false)) AS oldest
            """;

    private static final String SURVEY = """
            SELECT (SELECT true FROM (%s LIMIT 1) due) AS ordinary, (SELECT true FROM (%s LIMIT 1) due) AS costly,
                   EXISTS %s AS to_key
            """.formatted(ORDINARY, COSTLY, OTHER_CATALOGUE);

    /** OFFSET keeps the rows in their sequence until the locks are tried, so that no more are locked than are returned. */
    private static final String PICK = """
            SELECT kind, order_no FROM (%%s OFFSET 0) due
            WHERE CASE WHEN %s AND keyed_by = :catalogue AND (kind, order_no) NOT IN (SELECT * FROM unnest(:kinds, :numbers))
                       THEN pg_try_advisory_xact_lock(%s) END
            LIMIT :most
            """.formatted(Restorations.MAY_WORK, OrderKey.LOCK);

    private static final String OF_ORDERS = """
            SELECT i.*, i.id > (SELECT min(id) FROM %s other) AS too_early
            FROM unnest(:kinds, :numbers) AS wanted (kind, order_no),
                 LATERAL (SELECT * FROM gateway.inbox
                          WHERE keyed_by = :catalogue AND order_no = wanted.order_no AND kind = wanted.kind
                          ORDER BY id LIMIT :most) i
            ORDER BY i.id
            """.formatted(OTHER_CATALOGUE);

    private static final String THESE_ROWS = """
            unnest(:kinds, :numbers, :ids) AS given (kind, order_no, id)
            WHERE (i.keyed_by, i.order_no, i.kind, i.id) = (:catalogue, given.order_no, given.kind, given.id)
            """;

    private static final String MARK_COSTLY = """
            UPDATE gateway.inbox i SET costly = true FROM unnest(:kinds, :numbers) AS given (kind, order_no)
            WHERE (i.keyed_by, i.order_no, i.kind) = (:catalogue, given.order_no, given.kind) AND costly IS NOT TRUE
            """;

    private static final String TO_KEY =
            "SELECT * FROM gateway.inbox WHERE keyed_by %s :catalogue LIMIT 1000 FOR UPDATE SKIP LOCKED";

    private static final String SET_KEY = """
            UPDATE gateway.inbox SET keyed_by = :catalogue, kind = :kind, order_no = :number, costly = bytes > %d
            WHERE (keyed_by, order_no, kind, id) = (:oldCatalogue, :oldNumber, :oldKind, :id)
            """.formatted(COSTLY_BYTES);

    /** What is due. It may be locked, or wait for this node to be allowed to judge. */
    public record Due(boolean ordinary, boolean costly, boolean toKey) {
        public boolean any() {
            return ordinary || costly || toKey;
        }
    }

    private record Keyed(InboxRow row, String catalogue) {}

    private final JdbcClient sql;
    private final Catalog catalog;
    private final QueueStart start;

    public InboxQueue(JdbcClient sql, Catalog catalog) {
        this.sql = sql;
        this.catalog = catalog;
        this.start = new QueueStart(() ->
                sql.sql(OLDEST).query((row, n) -> Sql.instant(row, "oldest")).single());
    }

    public Due due() {
        return statement(SURVEY)
                .param("start", Sql.time(start.get()))
                .query((row, n) ->
                        new Due(row.getBoolean("ordinary"), row.getBoolean("costly"), row.getBoolean("to_key")))
                .single();
    }

    /** The order of each of the oldest rows whose advisory lock this transaction could take. An order may come often. */
    public List<OrderKey> pick(boolean costly, int most, Collection<OrderKey> except) {
        return withOrders(PICK.formatted(costly ? COSTLY : ORDINARY), except)
                .param("start", Sql.time(start.get()))
                .param("most", most)
                .query((row, n) -> new OrderKey(row.getString("kind"), row.getString("order_no")))
                .list();
    }

    /**
     * What waits for these orders, oldest first. It leaves an order out while an earlier row has its key from another
     * catalogue, since that row may turn out to be the order's own.
     */
    public Map<OrderKey, List<InboxRow>> rowsOf(Collection<OrderKey> orders, int mostOfEach) {
        Map<OrderKey, List<InboxRow>> rows = new LinkedHashMap<>();
        Set<OrderKey> tooEarly = new HashSet<>();
        withOrders(OF_ORDERS, orders).param("most", mostOfEach).query(found -> {
            InboxRow row = InboxRow.of(found, 0);
            rows.computeIfAbsent(row.order(), unused -> new ArrayList<>()).add(row);
            if (found.getBoolean("too_early")) {
                tooEarly.add(row.order());
            }
        });
        rows.keySet().removeAll(tooEarly);
        return rows;
    }

    /** Fails if a node with another catalogue has given one of them another key meanwhile. */
    public void remove(List<InboxRow> rows) {
        int removed = withOrders(
                        "DELETE FROM gateway.inbox i USING " + THESE_ROWS,
                        rows.stream().map(InboxRow::order).toList())
                .param("ids", Sql.column("bigint", rows, InboxRow::id))
                .update();
        if (removed < rows.size()) {
            throw new ConcurrencyFailureException("A node with another catalogue has taken over the inbox");
        }
    }

    public void markCostly(Collection<OrderKey> orders) {
        if (!orders.isEmpty()) {
            withOrders(MARK_COSTLY, orders).update();
        }
    }

    /** For a row whose notification this catalogue reads as another order's. */
    public void move(InboxRow row, OrderKey order) {
        setKey(new Keyed(row, catalog.fingerprint()), order);
    }

    /** Reads anew the keys of some rows that have them from another catalogue. Returns how many. */
    public int keyAnew() {
        Map<InboxRow, String> found = new LinkedHashMap<>();
        for (String side : List.of("<", ">")) {
            statement(TO_KEY.formatted(side)).query(row -> {
                found.put(InboxRow.of(row, 0), row.getString("keyed_by"));
            });
        }
        List<InboxRow> rows = InboxRow.asManyAsFit(List.copyOf(found.keySet()));
        Map<Long, OrderKey> orders = new Payloads(sql)
                        .find(rows.stream()
                                .flatMap(row -> Stream.ofNullable(row.notificationId()))
                                .toList())
                        .stream()
                        .collect(toMap(
                                Payload::id, one -> one.asked() == null ? catalog.orderOf(one.body()) : one.asked()));
        for (InboxRow row : rows) {
            Long id = row.notificationId();
            setKey(
                    new Keyed(row, requireNonNull(found.get(row))),
                    id == null ? row.order() : orders.getOrDefault(id, row.order()));
        }
        return rows.size();
    }

    private void setKey(Keyed old, OrderKey order) {
        statement(SET_KEY)
                .param("kind", order.kind())
                .param("number", order.orderNo())
                .param("oldCatalogue", old.catalogue)
                .param("oldKind", old.row.order().kind())
                .param("oldNumber", old.row.order().orderNo())
                .param("id", old.row.id())
                .update();
    }

    private JdbcClient.StatementSpec withOrders(String statement, Collection<OrderKey> orders) {
        return statement(statement)
                .param("kinds", Sql.column("text", orders, OrderKey::kind))
                .param("numbers", Sql.column("text", orders, OrderKey::orderNo));
    }

    private JdbcClient.StatementSpec statement(String statement) {
        return sql.sql(statement).param("catalogue", catalog.fingerprint());
    }
}
