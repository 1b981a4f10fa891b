package pingpong.gateway.benchmark;

import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Puts past orders into the gateway's tables, as copies of one that really went through it. */
record History(JdbcClient sql) {
    private static final String TABLES = "payload inbox notification orders result delivery";
    private static final String KEEP_MODEL = """
            CREATE TABLE model AS
            SELECT p.body, p.signed_text, p.signature, p.secret, r.event_type, r.fields, r.message
            FROM gateway.result r JOIN gateway.payload p ON p.id = r.notification_id LIMIT 1
            """;
    /** Order numbers are the MD5 of 1, 2, 3 and so on, and each client has ten orders. */
    private static final String ADD = """
            WITH past AS (
                SELECT nextval('gateway.payload_id_seq') AS payload, nextval('gateway.orders_id_seq') AS id, n,
                       now() - interval '1 second' * (2000000 - n) AS at
                FROM generate_series(?::int, ?::int) n),
            payloads AS (
                INSERT INTO gateway.payload (id, received_at, source, body, signed_text, signature, secret)
                OVERRIDING SYSTEM VALUE SELECT payload, at, 'PUSH', body, signed_text, signature, secret FROM past, model),
            orders AS (
                INSERT INTO gateway.orders (id, kind, order_no, created_at, client_id, status, results)
                OVERRIDING SYSTEM VALUE
                SELECT id, 'va-application', md5(n::text), at, 'c' || left(md5((n / 10)::text), 8), 'SUCCESS', 1 FROM past),
            notifications AS (
                INSERT INTO gateway.notification (id, received_at, judged_at, source, outcome, event_type, order_id, status)
                SELECT payload, at, at, 'PUSH', 'ROUTED', event_type, id, 'SUCCESS' FROM past, model),
            results AS (
                INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, event_type, source,
                                            notification_id, created_at, fields, message)
                SELECT id, 'SUCCESS', 0, 1, md5(id::text), event_type, 'PUSH', payload, at, fields, message FROM past, model)
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, state, queued_at, due_at, attempts, finished_at)
            SELECT 'accounts', id, 1, at, 'DELIVERED', at, at, 1, at FROM past
            """;

    private static final String BACKLOG = """
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, queued_at, due_at)
            SELECT ?, order_id, sequence, created_at, created_at, created_at FROM gateway.result LIMIT ?
            """;

    void keepModel() {
        sql.sql(KEEP_MODEL).update();
    }

    void replaceWith(int orders) {
        // One at a time, since the gateway's own statements lock these in several orders.
        Stream.of(TABLES.split(" "))
                .forEach(table ->
                        sql.sql("TRUNCATE gateway." + table + " CASCADE").update());
        for (int from = 1; from <= orders; from += 100_000) {
            add(from, Math.min(orders, from + 99_999));
        }
        settle();
    }

    /** Takes no statistics. */
    void add(int from, int to) {
        sql.sql(ADD).params(from, to).update();
    }

    void addBacklog(String handler, int deliveries) {
        sql.sql(BACKLOG).params(handler, deliveries).update();
        settle();
    }

    long bytes() {
        return sql.sql("SELECT pg_database_size(current_database())")
                .query(Long.class)
                .single();
    }

    /** So that the work of loading does not fall into the next run. */
    private void settle() {
        sql.sql("VACUUM ANALYZE").update();
        sql.sql("CHECKPOINT").update();
    }
}
