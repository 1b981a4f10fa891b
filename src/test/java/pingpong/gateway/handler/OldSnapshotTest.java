package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.DatabaseSettings;
import pingpong.gateway.database.Pool;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.receive.inbox.InboxRow;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.ShippedCatalog;
import pingpong.gateway.testing.TestPostgres;

/** Both queues alone, beside a transaction that keeps PostgreSQL from clearing their finished rows away. */
class OldSnapshotTest {
    private static final int FINISHED = 5000;
    private static final String ENTRIES_READ = """
            SELECT sum(pg_stat_get_xact_tuples_returned(indexrelid)) FROM pg_index
            WHERE indrelid IN ('gateway.inbox'::regclass, 'gateway.delivery'::regclass)
            """;

    private static final String ADD_NOTIFICATIONS = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body)
                SELECT now(), 'PUSH', '{}' FROM generate_series(1, :count) RETURNING id)
            INSERT INTO gateway.inbox (due_at, notification_id, keyed_by, order_no)
            SELECT clock_timestamp() - :age * interval '1 s', id, :catalogue, id FROM stored
            """;

    private static final String ADD_DELIVERIES = """
            WITH orders AS (
                INSERT INTO gateway.orders (kind, order_no, created_at, results)
                SELECT 'job', gen_random_uuid(), now(), 1 FROM generate_series(1, :count) RETURNING id),
            results AS (
                INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields, message)
                SELECT id, 'DONE', 0, 1, id, 'PUSH', now(), '{}', '{}' FROM orders)
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, queued_at, due_at)
            SELECT 'crm', id, 1, now(), now(), now() - :age * interval '1 s' FROM orders
            """;

    private final TestPostgres server = TestPostgres.create();
    private Database database;
    private Pool pool;
    private Connection snapshot;
    private InboxQueue inbox;
    private HandlerQueue deliveries;

    @BeforeEach
    void open() throws SQLException {
        Map<String, String> login = server.settings();
        database = new Database(
                new DriverManagerDataSource(),
                new DatabaseSettings(
                        false,
                        0,
                        server.url(),
                        login.get("spring.datasource.username"),
                        login.get("spring.datasource.password")),
                System::nanoTime);
        pool = database.work();
        inbox = new InboxQueue(pool.sql(), ShippedCatalog.CATALOG);
        deliveries = new HandlerQueue("crm", pool, false);
        server.sql().sql("ANALYZE").update();
        snapshot = server.inTransaction("SELECT count(*) FROM gateway.node");
    }

    @AfterEach
    void close() throws SQLException {
        snapshot.close();
        database.close();
    }

    @Test
    void newWorkIsFoundWithoutSteppingOverWhatIsFinished() {
        add(FINISHED, 60);
        pool.sql()
                .sql("DELETE FROM gateway.inbox; UPDATE gateway.delivery SET state = 'DELIVERED'")
                .update();

        // The one look that finds the start does step over them.
        Gateway.await().until(() -> entriesReadForNewWork() < FINISHED / 10);
    }

    @Test
    void aBacklogIsNotReadToFindItsStart() {
        add(FINISHED, 60);

        assertThat(entriesRead(() -> take() + claim())).isLessThan(FINISHED / 10);
    }

    @Test
    void workThatAppearsBeforeTheStartIsFoundToo() {
        assertThat(take() + claim()).isZero();

        add(1, 3600);

        Gateway.await().until(() -> take() == 1);
        Gateway.await().until(() -> claim() == 1);
    }

    private long entriesReadForNewWork() {
        add(1, 0);
        return entriesRead(() -> take() + claim());
    }

    private long entriesRead(IntSupplier work) {
        return pool.inTransaction(() -> {
            long before = pool.sql().sql(ENTRIES_READ).query(Long.class).single();
            assertThat(work.getAsInt()).isEqualTo(2);
            return pool.sql().sql(ENTRIES_READ).query(Long.class).single() - before;
        });
    }

    private int take() {
        List<InboxRow> rows =
                inbox.rowsOf(inbox.due().ordinary() ? inbox.pick(false, 1, List.of()) : List.of(), 10).values().stream()
                        .flatMap(List::stream)
                        .toList();
        inbox.remove(rows);
        return rows.size();
    }

    private int claim() {
        List<Delivery> claimed = deliveries.claim(1, false);
        deliveries.markDelivered(claimed);
        return claimed.size();
    }

    private void add(int count, int secondsOld) {
        for (String statement : List.of(ADD_NOTIFICATIONS, ADD_DELIVERIES)) {
            pool.sql()
                    .sql(statement)
                    .params(Map.of(
                            "count", count, "age", secondsOld, "catalogue", ShippedCatalog.CATALOG.fingerprint()))
                    .update();
        }
    }
}
