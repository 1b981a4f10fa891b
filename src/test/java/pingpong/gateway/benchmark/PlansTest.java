package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** The statements on a result's way keep to their indexes, though they were planned while the tables were empty. */
class PlansTest {
    private static final int HISTORY = 20_000;
    private static final String TABLES = "payload notification orders result delivery";

    private static final String MONEY =
            "{\"client_id\":\"c1\",\"sell_amount\":5,\"sell_currency\":\"USD\",\"buy_amount\":35,\"buy_currency\":\"CNY\"}";

    private static final String MOSTLY_READ = """
            SELECT relname || ': ' || seq_tup_read || ' by scan, ' || idx_tup_fetch || ' by index' FROM pg_stat_user_tables
            WHERE schemaname = 'gateway' AND seq_tup_read + idx_tup_fetch >= ?
            """;

    private final TestPostgres database = TestPostgres.create();
    private final JdbcClient sql = database.sql();

    @Test
    void noStatementReadsTheHistory(@TempDir Path folder) {
        try (Gateway gateway = Gateway.start(
                database,
                folder,
                "gateway.forward-to=log:results?level=OFF",
                "gateway.kinds.exchange.event-types=TEST_EXCHANGE",
                // These are planned anew each time, and rely on the statistics that this test withholds.
                "gateway.signals.every=1h",
                "gateway.reconcile.sweep-interval=1h")) {
            for (String table : TABLES.split(" ")) {
                sql.sql("ALTER TABLE gateway." + table + " SET (autovacuum_enabled = off)")
                        .update();
            }
            sql.sql("VACUUM ANALYZE").update();
            // The driver and the server each keep a plan after five uses.
            sendOrders(gateway, 15);
            History history = new History(sql);
            history.keepModel();
            history.add(1, HISTORY);

            sendOrders(gateway, 10);
        }

        // A connection reports what it has read when it ends.
        Gateway.await()
                .until(() -> sql.sql(
                                        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'pingpong%'")
                                .query(Integer.class)
                                .single()
                        == 0);
        assertThat(sql.sql(MOSTLY_READ).param(HISTORY / 2).query(String.class).list())
                .isEmpty();
        assertThat(sql.sql(MOSTLY_READ).param(25).query(String.class).list()).hasSizeGreaterThanOrEqualTo(5);
    }

    /** An account is registered twice, and has a result, a repeat and a conflict. An exchange's push lacks its money. */
    private static void sendOrders(Gateway gateway, int count) {
        for (int n = 0; n < count; n++) {
            String orderNo = Gateway.orderNo();
            gateway.register("va-application", orderNo, "{\"client_id\":\"c1\"}");
            gateway.register("va-application", orderNo, "{\"client_id\":\"c1\"}");
            gateway.push(Push.account(orderNo, "SUCCESS"));
            Gateway.await().until(() -> outcomes(gateway, orderNo).equals("ROUTED DELIVERED"));
            gateway.push(Push.account(orderNo, "SUCCESS"), Push.account(orderNo, "FAILED"));
            String exchange = Gateway.orderNo();
            gateway.register("exchange", exchange, MONEY);
            gateway.push(Push.of(
                    "TEST_EXCHANGE", "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\"}".formatted(exchange)));
            gateway.awaitEmptyInbox();
        }
    }

    /** On the pool that keeps to indexes, so that the test's own reading does not count. */
    private static String outcomes(Gateway gateway, String orderNo) {
        return gateway.bean(Database.class)
                .work()
                .sql()
                .sql("""
                SELECT concat_ws(' ', (SELECT outcome FROM gateway.notification WHERE order_id = o.id),
                                      (SELECT state FROM gateway.delivery WHERE order_id = o.id))
                FROM gateway.orders o WHERE order_no = ?
                """)
                .param(orderNo)
                .query(String.class)
                .single();
    }
}
