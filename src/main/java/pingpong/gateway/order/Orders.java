package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static pingpong.gateway.database.Sql.column;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Values;

/** The orders' row locks, and what judging changes under them, for many orders at a time. */
public final class Orders {
    /** Whoever locks several orders does it in this order, so that two never wait for each other. */
    static final Comparator<OrderKey> LOCK_ORDER =
            Comparator.comparing(OrderKey::orderNo).thenComparing(OrderKey::kind);

    /** A row that is not committed yet cannot be skipped, only waited for. So whoever creates one holds the advisory lock. */
    private static final String LOCK = """
            INSERT INTO gateway.orders AS o (created_at, kind, order_no)
            SELECT gateway.now(), kind, order_no
            FROM unnest(?, ?) AS wanted (kind, order_no), pg_advisory_xact_lock(%s)
            ON CONFLICT (order_no, kind) DO UPDATE SET results = o.results
            RETURNING %s
            """.formatted(OrderKey.LOCK, OrderStates.COLUMNS);

    private static final String LOCK_IF_FREE = """
            SELECT found.* FROM unnest(?, ?) AS w (kind, order_no),
                 LATERAL (SELECT %s FROM gateway.orders o WHERE o.order_no = w.order_no AND o.kind = w.kind
                          FOR NO KEY UPDATE SKIP LOCKED) found
            """.formatted(OrderStates.COLUMNS);

    private static final String LOCK_KEYS =
            "SELECT kind, order_no FROM unnest(?, ?) AS wanted (kind, order_no), pg_advisory_xact_lock(%s)"
                    .formatted(OrderKey.LOCK);

    private static final String LOCK_FREE_KEYS =
            "SELECT kind, order_no FROM unnest(?, ?) AS wanted (kind, order_no) WHERE pg_try_advisory_xact_lock(%s)"
                    .formatted(OrderKey.LOCK);

    private static final String NEW_IDS = """
            SELECT kind, order_no, nextval('gateway.orders_id_seq') FROM unnest(?, ?) AS w (kind, order_no)
            WHERE (SELECT id FROM gateway.orders o WHERE o.order_no = w.order_no AND o.kind = w.kind) IS NULL
            """;

    private static final String ADD = """
            INSERT INTO gateway.orders (id, kind, order_no, client_id, expected, refs, status, results, revision, recheck,
                                        only_reversed, booked_as, created_at, registered_at, placed_at, next_query_at)
            OVERRIDING SYSTEM VALUE
            SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                                 ?::timestamptz[], ?::timestamptz[], ?::timestamptz[], ?::timestamptz[])
            """;

    private static final String CHANGE = """
            UPDATE gateway.orders o
            SET status = coalesce(c.status, o.status),
                results = c.results,
                client_id = CASE WHEN c.results = o.results THEN coalesce(o.client_id, c.client_id)
                                 ELSE coalesce(c.client_id, o.client_id) END,
                only_reversed = c.only_reversed,
                overdue_at = CASE WHEN c.results = o.results OR c.only_reversed THEN o.overdue_at END,
                next_query_at = CASE WHEN c.query THEN gateway.now()
                                     WHEN c.results = o.results OR c.only_reversed THEN o.next_query_at
                                     ELSE least(c.recheck_at, CASE WHEN o.recheck THEN o.next_query_at END) END,
                recheck = NOT c.query AND (o.recheck OR c.results <> o.results AND c.recheck_at IS NOT NULL)
            FROM unnest(?, ?, ?, ?, ?, ?, ?::timestamptz[])
                AS c (id, status, results, only_reversed, client_id, query, recheck_at)
            WHERE o.id = c.id
            """;

    private final JdbcClient sql;
    private final OrderStates states;

    /**
     * What judging has made of an order. A null leaves the value as it is.
     *
     * @param results the sequence number of its last; a new one ends the waiting for it
     * @param clientId that of a new result replaces the order's. Any other only makes an order findable that has none
     * @param query whether PingPong should be asked about it now
     * @param recheckAt when to ask again after a new result
     */
    public record Change(
            long id,
            OrderKey key,
            @Nullable String status,
            int results,
            boolean onlyReversed,
            @Nullable String clientId,
            boolean query,
            @Nullable Instant recheckAt) {
        public boolean changesAnything() {
            return status != null || clientId != null || query;
        }
    }

    Orders(JdbcClient sql, OrderStates states) {
        this.sql = sql;
        this.states = states;
    }

    /** The client_id among an order's fields, by which operators search. */
    public static @Nullable String clientId(Map<String, String> fields) {
        String clientId = fields.get("client_id");
        return clientId != null && Values.isKey(clientId) ? clientId : null;
    }

    /** Locks the orders until the transaction ends. One that has no row yet gets it. */
    Map<OrderKey, OrderState> lock(Collection<OrderKey> wanted) {
        return lock(LOCK, wanted);
    }

    /** Locks those that have a row, but leaves out those that another transaction has, and never waits for them. */
    public Map<OrderKey, OrderState> lockIfFree(Set<OrderKey> wanted) {
        return lock(LOCK_IF_FREE, wanted);
    }

    private Map<OrderKey, OrderState> lock(String statement, Collection<OrderKey> wanted) {
        if (wanted.isEmpty()) {
            return Map.of();
        }
        List<OrderKey> keys = wanted.stream().sorted(LOCK_ORDER).toList();
        return states
                .from(sql.sql(statement)
                        .param(column("text", keys, OrderKey::kind))
                        .param(column("text", keys, OrderKey::orderNo)))
                .stream()
                .collect(toMap(OrderState::key, state -> state));
    }

    public OrderState lock(OrderKey key) {
        return requireNonNull(lock(List.of(key)).get(key));
    }

    /**
     * Keeps everyone else from creating these orders until the transaction ends. Returns the id for each that has no row.
     *
     * @param wait false leaves out those that another transaction has
     */
    Map<OrderKey, Long> reserveNew(Collection<OrderKey> wanted, boolean wait) {
        List<OrderKey> locked = about(
                        wait ? LOCK_KEYS : LOCK_FREE_KEYS,
                        wanted.stream().sorted(LOCK_ORDER).toList())
                .query((row, n) -> new OrderKey(row.getString(1), row.getString(2)))
                .list();
        return newIds(locked);
    }

    /**
     * The id for each of these orders that has no row. The caller has taken their advisory locks in an earlier statement,
     * since only a later one sees the row of a transaction that has just given a lock up.
     */
    public Map<OrderKey, Long> newIds(List<OrderKey> locked) {
        Map<OrderKey, Long> ids = new HashMap<>();
        if (!locked.isEmpty()) {
            about(NEW_IDS, locked).query(row -> {
                ids.put(new OrderKey(row.getString(1), row.getString(2)), row.getLong(3));
            });
        }
        return ids;
    }

    /** Writes orders that were first heard of by a notification, once, as judging has left them. */
    public void addJudged(Collection<Change> judged, Instant now) {
        add(judged.stream().map(change -> Order.judged(change, now)).toList());
    }

    /** Writes orders that have their ids from {@link #newIds}. JPA would take a statement for each, and halve an import's rate. */
    void add(List<Order> added) {
        if (!added.isEmpty()) {
            sql.sql(ADD)
                    .param(column("bigint", added, order -> order.id))
                    .param(column("text", added, order -> order.kind))
                    .param(column("text", added, order -> order.orderNo))
                    .param(column("text", added, order -> order.clientId))
                    .param(column("text", added, order -> order.expected))
                    .param(column("text", added, order -> order.refs))
                    .param(column("text", added, order -> order.status))
                    .param(column("integer", added, order -> order.results))
                    .param(column("integer", added, order -> order.revision))
                    .param(column("boolean", added, order -> order.recheck))
                    .param(column("boolean", added, order -> order.onlyReversed))
                    .param(column("text", added, order -> order.bookedAs))
                    .param(column("text", added, order -> order.createdAt))
                    .param(column("text", added, order -> order.registeredAt))
                    .param(column("text", added, order -> order.placedAt))
                    .param(column("text", added, order -> order.nextQueryAt))
                    .update();
        }
    }

    private JdbcClient.StatementSpec about(String statement, List<OrderKey> keys) {
        return sql.sql(statement).params(column("text", keys, OrderKey::kind), column("text", keys, OrderKey::orderNo));
    }

    public void change(Collection<Change> changes) {
        if (!changes.isEmpty()) {
            sql.sql(CHANGE)
                    .param(column("bigint", changes, Change::id))
                    .param(column("text", changes, Change::status))
                    .param(column("integer", changes, Change::results))
                    .param(column("boolean", changes, Change::onlyReversed))
                    .param(column("text", changes, Change::clientId))
                    .param(column("boolean", changes, Change::query))
                    .param(column("text", changes, Change::recheckAt))
                    .update();
        }
    }
}
