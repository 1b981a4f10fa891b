package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.DatabaseSettings;
import pingpong.gateway.database.Pool;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.TestPostgres;

/** The queue alone, with no handler running, so that each claim and each round of parking is the test's own. */
class BlockedDeliveriesTest {
    private static final String ROWS_READ = """
            SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relid = 'gateway.delivery'::regclass
            """;

    /** Orders whose first delivery is dead or not, with their later ones pending. */
    private static final String ADD = """
            WITH orders AS (
                INSERT INTO gateway.orders (kind, order_no, created_at, results)
                SELECT 'job', gen_random_uuid(), now(), :results FROM generate_series(1, :orders) RETURNING id),
            results AS (
                INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields, message)
                SELECT id, 'DONE', n, n, n, 'PUSH', now(), '{}', '{}' FROM orders, generate_series(1, :results) n
                RETURNING order_id, sequence)
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, queued_at, due_at, state)
            SELECT :handler, order_id, sequence, now(), now(), now(), CASE sequence WHEN 1 THEN :first ELSE 'PENDING' END FROM results
            """;

    private static Database database;
    private static Pool pool;

    private final String handler = Gateway.orderNo();
    private final HandlerQueue queue = new HandlerQueue(handler, pool, false);
    private final ParkBlocked parking = new ParkBlocked(queue, pool);

    @BeforeAll
    static void open() {
        TestPostgres server = TestPostgres.create();
        String user = server.settings().get("spring.datasource.username");
        String password = server.settings().get("spring.datasource.password");
        database = new Database(
                new DriverManagerDataSource(),
                new DatabaseSettings(false, 0, server.url(), user, password),
                System::nanoTime);
        pool = database.work();
        // Every plan is made with statistics that were taken while the tables were empty.
        server.sql()
                .sql("ALTER TABLE gateway.delivery SET (autovacuum_enabled = off); ANALYZE")
                .update();
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @ParameterizedTest
    @CsvSource({"5000, 2", "1, 5001"})
    void aClaimReadsNoneOfWhatIsBlockedBehindDeadDeliveries(int orders, int results) {
        for (int i = 0; i < 12; i++) {
            assertThat(queue.claim(4, false)).isEmpty();
            parking.run(500);
        }
        add(orders, results, "DEAD");
        assertThat(rowsRead(() -> queue.claim(4, false))).isGreaterThan(5000);

        assertThat(rowsRead(() -> assertThat(parking.run(500)).isEqualTo(500))).isLessThan(5000);
        assertThat(parking.run(8000)).isEqualTo(4500);
        add(2, 1, "PENDING");

        for (boolean newestFirst : List.of(false, true)) {
            assertThat(rowsRead(() -> assertThat(queue.claim(1, newestFirst)).hasSize(1)))
                    .isLessThan(20);
        }
        assertThat(rowsRead(() -> parking.run(500))).isLessThan(20);
    }

    @Test
    void aLongLineIsWokenOneAtATimeAndInSequence() {
        add(1, 200, "DEAD");
        parking.run(500);

        assertThat(rowsRead(() -> move(1, "DISMISSED"))).isLessThan(20);

        assertThat(drain()).isEqualTo(IntStream.rangeClosed(2, 200).boxed().toList());
    }

    @Test
    void aReplayGoesBeforeWhatWasParkedBehindIt() {
        add(1, 3, "DEAD");
        parking.run(500);

        move(1, "PENDING");

        assertThat(drain()).containsExactly(1, 2, 3);
    }

    @Test
    void aParkedDeliveryThatIsDismissedHoldsNothingBackAndCanBeReplayed() {
        add(1, 4, "DEAD");
        parking.run(500);

        move(2, "DISMISSED");
        assertThat(drain()).isEmpty();
        move(3, "DISMISSED");
        move(1, "DISMISSED");
        move(3, "PENDING");

        assertThat(drain()).containsExactly(3, 4);
    }

    @Test
    void aBackfillBetweenTwoDeliveriesStrandsNeither() {
        // The second result is out of the way while the third is parked behind the first.
        add(1, 3, "DEAD");
        pool.sql()
                .sql("UPDATE gateway.delivery SET sequence = 9 WHERE handler = ? AND sequence = 2")
                .param(handler)
                .update();
        pool.sql()
                .sql("UPDATE gateway.delivery SET due_at = 'infinity' WHERE handler = ? AND sequence = 9")
                .param(handler)
                .update();
        assertThat(parking.run(500)).isEqualTo(1);
        pool.sql()
                .sql("UPDATE gateway.delivery SET sequence = 2, due_at = now() WHERE handler = ? AND sequence = 9")
                .param(handler)
                .update();
        assertThat(parking.run(500)).isEqualTo(1);

        move(1, "DISMISSED");

        assertThat(drain()).containsExactly(2, 3);
    }

    @Test
    void nothingIsParkedBehindADeliveryThatIsBeingFinished() {
        add(1, 2, "DEAD");

        pool.transact(() -> {
            move(1, "DISMISSED");
            assertThat(CompletableFuture.supplyAsync(() -> parking.run(500)).join())
                    .isZero();
        });

        assertThat(drain()).containsExactly(2);
    }

    @Test
    void whatIsParkedWhileADismissalWaitsIsWoken() {
        add(1, 2, "DEAD");

        pool.inTransaction(() -> {
                    assertThat(parking.run(500)).isEqualTo(1);
                    CompletableFuture<Void> dismissal = CompletableFuture.runAsync(() -> move(1, "DISMISSED"));
                    Gateway.await()
                            .until(() -> pool.sql()
                                    .sql(
                                            "SELECT EXISTS (SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid)))")
                                    .query(Boolean.class)
                                    .single());
                    return dismissal;
                })
                .join();

        assertThat(drain()).containsExactly(2);
    }

    private void add(int orders, int results, String first) {
        pool.sql()
                .sql(ADD)
                .params(Map.of("handler", handler, "orders", orders, "results", results, "first", first))
                .update();
    }

    /** By SQL that knows nothing of parking, so that only the trigger can wake the next delivery. */
    private void move(int sequence, String state) {
        pool.sql().sql("""
                        UPDATE gateway.delivery SET state = ?, claim = claim + 1, leased_until = NULL, finished_at = now()
                        WHERE order_id = (SELECT max(id) FROM gateway.orders) AND handler || '' = ? AND sequence = ?
                        """).params(state, handler, sequence).update();
    }

    /** Delivers all that can be claimed, and returns their sequence numbers. */
    private List<Integer> drain() {
        // The test's own queue would take a moment to notice a delivery that was woken before its start.
        HandlerQueue fresh = new HandlerQueue(handler, pool, false);
        List<Integer> sequences = new ArrayList<>();
        while (true) {
            parking.run(500);
            List<Delivery> claimed = fresh.claim(4, false);
            if (claimed.isEmpty()) {
                return sequences;
            }
            claimed.forEach(
                    delivery -> sequences.add(Integer.valueOf(delivery.headers().eventId())));
            fresh.markDelivered(claimed);
        }
    }

    private static long rowsRead(Runnable work) {
        return pool.inTransaction(() -> {
            long before = pool.sql().sql(ROWS_READ).query(Long.class).single();
            work.run();
            return pool.sql().sql(ROWS_READ).query(Long.class).single() - before;
        });
    }
}
