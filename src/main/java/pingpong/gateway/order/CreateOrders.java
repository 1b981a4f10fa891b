package pingpong.gateway.order;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;
import pingpong.gateway.audit.AuditBatch;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.order.internal.OrderNotifications;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;

/**
 * Registers, in one statement, the orders that the gateway has never heard of. Nothing has arrived for them, so no rule
 * can refuse them. All others are left to {@link ApplyRegistration}.
 */
record CreateOrders(Pool pool, Results results, OrderNotifications notifications, OrderSettings settings) {
    private static final String CREATE = """
            WITH given AS (
                SELECT * FROM gateway.now() AS now,
                unnest(?, ?, ?, ?, ?, ?, ?, ?::timestamptz[], ?::interval[], ?, ?, ?)
                    AS g (actor, via, kind, order_no, client_id, expected, refs, placed_at, first_after, status, occurrence,
                          event_id)),
            created AS (
                INSERT INTO gateway.orders (created_at, registered_at, revision, kind, order_no, client_id, expected, refs,
                                            placed_at, next_query_at, status, results)
                SELECT now, now, 1, kind, order_no, client_id, expected, refs, coalesce(placed_at, now),
                       coalesce(placed_at, now) + first_after, status, (status IS NOT NULL)::int
                FROM given g
                -- A conflict with an order that another transaction has changed would wait for that transaction.
                WHERE CASE WHEN NOT EXISTS (SELECT FROM gateway.orders o WHERE o.order_no = g.order_no AND o.kind = g.kind OFFSET 0)
                           THEN pg_try_advisory_xact_lock(%s) END
                ON CONFLICT (order_no, kind) DO NOTHING RETURNING id, kind, order_no),
            -- A join of two lists with no index would compare every pair.
            made AS (
                SELECT * FROM (SELECT max(id) OVER (PARTITION BY order_no, kind) AS order_id, * FROM (
                    SELECT NULL::bigint AS id, kind, order_no, now, actor, via, expected, status, occurrence, event_id FROM given
                    UNION ALL SELECT id, kind, order_no, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM created) both_lists) paired
                WHERE order_id IS NOT NULL AND id IS NULL),
            processed AS (
                INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields, released)
                SELECT order_id, status, occurrence, 1, event_id, 'IMPORT', now, expected, false FROM made WHERE status IS NOT NULL),
            history AS (
                INSERT INTO gateway.order_event (order_id, happened_at, type, actor, label, new_fields)
                SELECT order_id, now, type, actor, label, expected
                FROM made, LATERAL (VALUES ('REGISTERED', via), ('IMPORTED', status)) AS event (type, label) WHERE label IS NOT NULL)
            SELECT kind, order_no, id FROM created
            """.formatted(OrderKey.LOCK);

    /**
     * Returns the orders that it created.
     *
     * @param rows at most one for each order
     */
    Set<OrderKey> ifUnknown(List<RegistrationRequest> rows) {
        List<RegistrationRequest> free = withoutThoseToApprove(rows);
        // Only a transaction leaves the mark by which its loss would be noticed.
        return pool.inTransaction(() -> {
            Map<OrderKey, Long> created = create(free);
            auditStatuses(free, created);
            return created.keySet();
        });
    }

    /** An order has no row until its first notification is judged. */
    private List<RegistrationRequest> withoutThoseToApprove(List<RegistrationRequest> rows) {
        return rows.stream()
                .filter(request -> !(request.registrar()
                                .needsApproval(request.registration().kind())
                        && notifications.mayHaveUnjudged(request.registration().key())))
                .toList();
    }

    private void auditStatuses(List<RegistrationRequest> rows, Map<OrderKey, Long> created) {
        List<AuditBatch.OnOrder> entries = new ArrayList<>();
        for (RegistrationRequest request : rows) {
            OrderKey key = request.registration().key();
            String status = request.registration().status();
            Long id = created.get(key);
            if (status != null && id != null) {
                entries.add(new AuditBatch.OnOrder(
                        request.registrar().by().actor(), RegistrationRecord.settled(key, status), id));
            }
        }
        new AuditBatch(pool.sql()).record(RegistrationRecord.SETTLE, entries);
    }

    /** Returns the id of each order that it created. */
    private Map<OrderKey, Long> create(List<RegistrationRequest> rows) {
        // Only an imported result needs it as a value, for its key.
        SingletonSupplier<Instant> now = SingletonSupplier.of(() -> Sql.now(pool.sql()));
        List<RegistrationRequest> requests = rows.stream()
                .sorted(Comparator.comparing(request -> request.registration().key(), Orders.LOCK_ORDER))
                .toList();
        List<Registration> sorted =
                requests.stream().map(RegistrationRequest::registration).toList();
        Map<OrderKey, Long> created = new HashMap<>();
        pool.sql()
                .sql(CREATE)
                .param(Sql.column(
                        "text",
                        requests,
                        request -> Text.line(request.registrar().by().actor(), 200)))
                .param(Sql.column("text", requests, request -> request.via().name()))
                .param(Sql.column("text", sorted, row -> row.kind().name()))
                .param(Sql.column("text", sorted, Registration::orderNo))
                .param(Sql.column("text", sorted, row -> Orders.clientId(row.fields())))
                .param(Sql.column("text", sorted, row -> Json.write(row.fields())))
                .param(Sql.column("text", sorted, CreateOrders::references))
                .param(Sql.column("text", sorted, Registration::placedAt))
                .param(Sql.column(
                        "text",
                        sorted,
                        row -> row.status() == null && row.kind().isQueried() ? settings.firstAfter() : null))
                .param(Sql.column("text", sorted, Registration::status))
                .param(Sql.column(
                        "numeric",
                        sorted,
                        row -> row.status() == null ? null : RegistrationRules.occurrenceOf(row, now.obtain())))
                .param(Sql.column("text", sorted, row -> eventId(row, now)))
                .query(row -> {
                    created.put(new OrderKey(row.getString(1), row.getString(2)), row.getLong(3));
                });
        return created;
    }

    private static @Nullable String references(Registration row) {
        Map<String, String> references = row.references();
        return references == null || references.isEmpty() ? null : Json.write(references);
    }

    private @Nullable String eventId(Registration row, SingletonSupplier<Instant> now) {
        String status = row.status();
        return status == null
                ? null
                : results.eventId(row.key(), status, RegistrationRules.occurrenceOf(row, now.obtain()));
    }
}
