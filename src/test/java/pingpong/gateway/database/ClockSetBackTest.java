package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;
import org.springframework.boot.jdbc.DataSourceBuilder;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.internal.ClockWatch;
import pingpong.gateway.database.internal.StoredWaits;
import pingpong.gateway.node.ThisNode;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.SharedGateway;
import pingpong.gateway.testing.TestPostgres;
import pingpong.gateway.text.Json;

class ClockSetBackTest extends SharedGateway {
    private static final Map<String, String> ORDER =
            Map.of("client_id", "c1", "sell_amount", "1.00", "sell_currency", "USD", "buy_currency", "CNY");
    private static final Duration HOUR = Duration.ofHours(1);

    @Test
    void retriesLookUpsAndTheInboxGoOnAndALongWaitKeepsItsLength() throws Exception {
        CamelContext camel = gateway.bean(CamelContext.class);
        String lookedUp = Gateway.orderNo();
        String unjudged = Gateway.orderNo();
        String patient = Gateway.orderNo();
        RouteBuilder.addRoutes(
                camel, routes -> routes.from("direct:lookup-order").id("lookup").process(recorder));
        try {
            recorder.fail("accounts", orderNo, new IOException("down"));
            recorder.fail("lookup", lookedUp, new IOException("down"));
            gateway.register("exchange", patient, Json.write(ORDER));
            gateway.push(account(orderNo, "SUCCESS"), exchange(lookedUp, "SUCCESS", "1.00", "USD"));
            recorder.await("accounts", orderNo, 1);
            gateway.awaitOutcomes(lookedUp, "HELD UNREGISTERED");
            camel.getRouteController().stopRoute("gateway-dispatch");
            gateway.push(account(unjudged, "SUCCESS"));
            gateway.sql()
                    .sql("UPDATE gateway.orders SET next_query_at = ? WHERE order_no = ?")
                    .params(Sql.time(gateway.clock().instant().plus(HOUR.multipliedBy(3))), patient)
                    .update();
            await().until(() -> gateway.sql()
                    .sql("SELECT node_time > ? FROM gateway.clock")
                    .param(Sql.time(gateway.clock().instant().minusSeconds(2)))
                    .query(Boolean.class)
                    .single());

            gateway.clock().advance(HOUR.negated());
            try {
                camel.getRouteController().startRoute("gateway-dispatch");
                recorder.fix("accounts", orderNo);
                recorder.arrange(
                        "lookup", lookedUp, exchange -> exchange.getMessage().setBody(ORDER));

                gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
                gateway.awaitDeliveries(unjudged, "accounts DELIVERED", "crm DELIVERED");
                gateway.awaitDeliveries(lookedUp, "payments DELIVERED");
                Instant due = gateway.sql()
                        .sql("SELECT next_query_at FROM gateway.orders WHERE order_no = ?")
                        .param(patient)
                        .query(Instant.class)
                        .single();
                assertThat(Duration.between(gateway.clock().instant(), due).toMinutes())
                        .isBetween(175L, 181L);
            } finally {
                gateway.clock().advance(HOUR);
            }
        } finally {
            camel.getRouteController().startRoute("gateway-dispatch");
            camel.getRouteController().stopRoute("lookup");
            camel.removeRoute("lookup");
        }
    }

    /** A test cannot set the server's clock, so it stores what an hour's step leaves behind. */
    @Test
    void leasesHoldOffsAndHeartbeatsFollowTheDatabasesClock() {
        gateway.push(account(orderNo, "SUCCESS"));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
        long id = gateway.ofDeliveries(orderNo, "id", Long.class).get(0);

        DATABASE.sql().sql("""
                UPDATE gateway.clock SET database_time = now() + interval '1 hour';
                UPDATE gateway.handler SET not_before = now() + interval '1 hour' WHERE name = 'accounts';
                UPDATE gateway.delivery SET state = 'PENDING', leased_until = now() + interval '1 hour' WHERE id = %d;
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('dead', 'dead', now(), now() + interval '30 minutes', '')
                """.formatted(id)).update();

        try {
            await().until(() -> gateway.ofDeliveries(
                            orderNo, "leased_until < now() + interval '21 seconds'", Boolean.class)
                    .get(0));
            assertThat(gateway.sql()
                            .sql("SELECT id FROM gateway.node WHERE " + ThisNode.ALIVE)
                            .query(String.class)
                            .list())
                    .doesNotContain("dead");
        } finally {
            gateway.sql()
                    .sql("UPDATE gateway.delivery SET leased_until = NULL WHERE id = ?")
                    .param(id)
                    .update();
        }
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
    }

    @Test
    void aNodeWhoseClockIsMerelyBehindMovesNothingUntilTheOtherIsGone() {
        DatabaseSettings settings = new DatabaseSettings(false, 0, null, null, null);
        TestPostgres empty = TestPostgres.create();
        DataSource source = empty.dataSource();
        try (Database database = new Database(
                DataSourceBuilder.derivedFrom(source)
                        .type(HikariDataSource.class)
                        .build(),
                settings)) {
            List<StoredWaits> counting = List.of(new StoredWaits(
                    List.of("INSERT INTO gateway.handler (name) VALUES (gen_random_uuid())"), List.of()));
            JdbcClient.StatementSpec moves = empty.sql().sql("SELECT count(*) FROM gateway.handler");
            ClockWatch ahead = new ClockWatch(database.reports(), Clock.offset(Clock.systemUTC(), HOUR), counting);
            ClockWatch behind = new ClockWatch(database.reports(), Clock.systemUTC(), counting);
            ClockWatch alsoBehind = new ClockWatch(database.reports(), Clock.systemUTC(), counting);

            IntStream.range(0, 10)
                    .forEach(i -> Stream.of(ahead, behind, alsoBehind).forEach(ClockWatch::check));
            assertThat(moves.query(Long.class).single()).isZero();

            IntStream.range(0, 10).forEach(i -> Stream.of(behind, alsoBehind).forEach(ClockWatch::check));
            assertThat(moves.query(Long.class).single()).isEqualTo(1);
        }
    }
}
