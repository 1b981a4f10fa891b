package pingpong.gateway.dispatch;

import pingpong.gateway.catalog.MessageDigests;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.OrderStates;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

/** An order with very many holds is read only in part, and gets the same outcomes. */
class CrowdedOrderTest extends SharedGateway {
    /** The part is taken in the order of content. Digests sort after 0 and before z. */
    private static final String COPY = """
            INSERT INTO gateway.notification
            SELECT (jsonb_populate_record(n, jsonb_build_object('id', -n.id * 10000 - copy, 'content', ? || copy, 'fields', ?::text))).*
            FROM gateway.notification n, generate_series(?, ?) copy
            WHERE n.id = (SELECT max(id) FROM gateway.notification WHERE order_id = (SELECT id FROM gateway.orders WHERE order_no = ?))
            """;

    private static final String ROWS_READ =
            "SELECT sum(pg_stat_get_xact_tuples_returned(indexrelid)) FROM pg_index WHERE indrelid = 'gateway.notification'::regclass";

    private static final String ANALYZE_AS_ROUTED = """
            DO $$ BEGIN
                CREATE TEMPORARY TABLE copies AS SELECT * FROM gateway.notification WHERE id < 0;
                UPDATE gateway.notification SET order_id = id, content = NULL, outcome = 'ROUTED' WHERE id < 0;
                ANALYZE gateway.notification;
                DELETE FROM gateway.notification WHERE id < 0;
                INSERT INTO gateway.notification SELECT * FROM copies;
            END $$
            """;

    private static final String OWN = " WHERE order_id = (SELECT id FROM gateway.orders WHERE order_no = ?)";

    @BeforeEach
    void crowd() {
        gateway.register("transfer", orderNo, "{\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": 1000}");
        push("\"currency\":\"USD\",\"amount\":1");
        gateway.awaitOutcomes(orderNo, "HELD MISMATCH");
        gateway.sql()
                .sql(COPY)
                .params("0", "{\"currency\":\"USD\",\"amount\":\"2\"}", 1, LoadCrowded.PART, orderNo)
                .update();
    }

    @AfterEach
    void clear() {
        gateway.sql()
                .sql("DELETE FROM gateway.notification" + OWN + " AND (id < 0 OR outcome = 'HELD')")
                .param(orderNo)
                .update();
    }

    @Test
    void aPushThatDiffersIsHeldWithoutReadingEveryHoldAndItsRepeatIsADuplicate() {
        hide("not JSON, so reading it would fail");

        push("\"currency\":\"USD\",\"amount\":3");
        awaitLast("HELD MISMATCH");
        push("\"currency\":\"USD\",\"amount\":1");
        awaitLast("DUPLICATE");
    }

    @Test
    void aDisputeOutsideThePartStillHoldsAPushThatLacksItsField() {
        hide("{\"currency\":\"EUR\",\"amount\":\"1000\"}");

        push("\"amount\":1000");
        awaitLast("HELD MISMATCH");
        push("\"currency\":\"USD\",\"amount\":1000");
        awaitLast("ROUTED");
    }

    /** Whether the statistics were taken while no order was crowded, or while this one is. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void findingThePartAndTheTwinsReadsNoMoreThanThose(boolean knownToThePlanner) {
        gateway.sql().sql(COPY).params("1", "{}", 1000, 6000, orderNo).update();
        gateway.sql()
                .sql(knownToThePlanner ? "ANALYZE gateway.notification" : ANALYZE_AS_ROUTED)
                .update();
        Pool work = gateway.bean(Database.class).work();
        long orderId = gateway.bean(OrderStates.class)
                .idOf(new OrderKey("transfer", orderNo))
                .orElseThrow();
        List<NotificationFacts> arriving = LongStream.range(0, 10)
                .mapToObj(n -> new NotificationFacts(
                        Long.MAX_VALUE - n, Instant.EPOCH, Source.PUSH, null, null, Map.of(), "1-" + n, MessageDigests.NONE, Map.of()))
                .toList();
        Supplier<Long> rowsRead =
                () -> work.sql().sql(ROWS_READ).query(Long.class).single();

        // The server tries a general plan after some uses.
        for (int use = 0; use < 15; use++) {
            work.transact(() -> {
                long before = rowsRead.get();
                assertThat(gateway.bean(OrderFiles.class).notifications().partOfOrder(orderId, 100, arriving))
                        .hasSizeBetween(100, 120);
                assertThat(rowsRead.get() - before).isBetween(100L, 3000L);
            });
        }
    }

    private void hide(String fields) {
        gateway.sql().sql(COPY).params("z", fields, 9000, 9000, orderNo).update();
    }

    private void push(String members) {
        gateway.push(Push.of(
                "TEST_TRANSFER",
                "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\",%s}".formatted(orderNo, members)));
    }

    private void awaitLast(String outcome) {
        gateway.awaitEmptyInbox();
        assertThat(gateway.sql()
                        .sql("SELECT concat_ws(' ', outcome, reason) FROM gateway.notification" + OWN
                                + " ORDER BY id DESC LIMIT 1")
                        .param(orderNo)
                        .query(String.class)
                        .single())
                .isEqualTo(outcome);
    }
}
