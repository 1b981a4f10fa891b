package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
